"""Writes the web client's types from the Python schemas. With --check, fails if they are stale."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from inspect import cleandoc
from pathlib import Path
from typing import Any

from msgspec import inspect

from ofrenda import family
from ofrenda.catalog import GAMES
from ofrenda.engine import Game
from ofrenda.locales import LANGUAGES
from ofrenda.protocol import EXPORTS
from ofrenda.server.http import decks as deck_routes
from ofrenda.server.http import owner, reach
from ofrenda.server.listening import messages as listening_messages

WEB = Path(__file__).resolve().parent.parent / "web" / "src"
HEADER = "// Written by tools/typescript.py from the Python schemas. Do not edit.\n"

PLAIN: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.RawType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.DateTimeType: "string",
}
Named = inspect.StructType | inspect.EnumType | inspect.NamedTupleType


class Module:
    """One TypeScript file: some exported types, and all that they refer to.

    The client writes the `sent` types, so their fields with defaults are optional.
    """

    def __init__(self, exports: Mapping[str, Any], sent: frozenset[str]) -> None:
        self.names = {kind: name for name, kind in exports.items() if isinstance(kind, type)}
        self.taken = set(exports)
        self.declarations: dict[str, str] = {}
        # What the server writes comes first: a type that travels both ways has every field.
        for name in sorted(exports, key=lambda name: name in sent):
            self.sending = name in sent
            spelling = self.spell(inspect.type_info(exports[name]))
            if spelling != name:
                self.declarations[name] = alias(name, spelling)

    def text(self) -> str:
        return "\n".join([HEADER, *self.declarations.values()])

    def spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType() | inspect.EnumType() | inspect.NamedTupleType():
                return self.declare(kind)
            case inspect.Metadata():
                return self.spell(kind.type)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self.spell, kind.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.CollectionType():
                item = self.spell(kind.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case inspect.DictType():
                key, value = self.spell(kind.key_type), self.spell(kind.value_type)
                if key in ("string", "number"):
                    return f"{{ [key: {key}]: {value} }}"
                return f"{{ [key in {key}]?: {value} }}"
        if type(kind) not in PLAIN:
            raise TypeError(f"no TypeScript for {kind}")
        return PLAIN[type(kind)]

    def declare(self, kind: Named) -> str:
        name = self.name(kind.cls)
        if name not in self.declarations:
            self.declarations[name] = ""  # A type may refer to itself.
            self.declarations[name] = comment(kind.cls) + self.declaration(name, kind)
        return name

    def name(self, cls: type) -> str:
        """The class's own name, or if another has it, that name after its module's."""
        if cls not in self.names:
            name, modules = cls.__name__, cls.__module__.split(".")
            while name in self.taken:
                name = modules.pop().title().replace("_", "") + name
            self.names[cls] = name
            self.taken.add(name)
        return self.names[cls]

    def declaration(self, name: str, kind: Named) -> str:
        if isinstance(kind, inspect.EnumType):
            return alias(name, " | ".join(json.dumps(member.value) for member in kind.cls))
        if isinstance(kind, inspect.NamedTupleType) or kind.array_like:
            items = ", ".join(f"{field.name}: {self.spell(field.type)}" for field in kind.fields)
            return f"export type {name} = [{items}];\n"
        return f"export interface {name} {{\n{''.join(self.fields(kind))}}}\n"

    def fields(self, struct: inspect.StructType) -> Iterator[str]:
        if struct.tag_field is not None:
            yield f"  {struct.tag_field}: {json.dumps(struct.tag)};\n"
        omits = self.sending or struct.cls.__struct_config__.omit_defaults
        for field in struct.fields:
            mark = "?" if omits and not field.required else ""
            yield f"  {field.encode_name}{mark}: {self.spell(field.type)};\n"


def alias(name: str, spelling: str) -> str:
    line = f"export type {name} = {spelling};\n"
    if len(line) <= 100:
        return line
    return f"export type {name} =\n  | " + spelling.replace(" | ", "\n  | ") + ";\n"


def comment(cls: type) -> str:
    """The first line of the class's own docstring."""
    doc = cleandoc(vars(cls).get("__doc__") or "")
    return f"/** {doc.splitlines()[0]} */\n" if doc and not issubclass(cls, tuple) else ""


def game_module(game: Game) -> Module:
    exports = {
        "Options": game.options,
        "View": game.view,
        "Move": game.move,
        "Event": game.event,
        "Code": game.codes,
    }
    if game.questions:
        exports |= {"Question": game.questions.question, "Answer": game.questions.answer}
    if game.preview:
        exports["Preview"] = game.preview.shown
    return Module(exports, sent=frozenset({"Move", "Question"}))


def files() -> Iterator[tuple[Path, str]]:
    yield WEB / "net" / "types.gen.ts", Module(EXPORTS, sent=frozenset({"Message"})).text()
    codes = f"export const LANGUAGE_CODES = {json.dumps(LANGUAGES)} as const;\n"
    yield WEB / "i18n" / "languages.gen.ts", f"{HEADER}\n{codes}"
    listening = Module(listening_messages.EXPORTS, sent=frozenset({"FromPhone"}))
    yield WEB / "listen" / "types.gen.ts", listening.text()
    yield WEB / "decks" / "types.gen.ts", Module(deck_routes.EXPORTS, sent=frozenset()).text()
    yield WEB / "family" / "types.gen.ts", Module(family.EXPORTS, sent=frozenset()).text()
    reaching = Module(reach.EXPORTS, sent=frozenset())
    yield WEB / "room" / "reach" / "types.gen.ts", reaching.text()
    yield WEB / "owner" / "types.gen.ts", Module(owner.EXPORTS, sent=frozenset()).text()
    for game in GAMES.values():
        yield WEB / "games" / game.id / "types.gen.ts", game_module(game).text()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if stale")
    check = parser.parse_args().check
    stale = {
        path: text
        for path, text in files()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    }
    for path, text in stale.items():
        if check:
            print(f"{path} is stale: run python tools/typescript.py", file=sys.stderr)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
