"""The names in what is stored and what travels. Tags come from class names, so an innocent rename
would break stored games and users' programs.

`python -m tests.released.names` adds today's names to the list, which is done at each release.
"""

from collections.abc import Iterator
from pathlib import Path

from msgspec import inspect

from ofrenda.catalog import GAMES
from ofrenda.protocol import EXPORTS
from ofrenda.room.records import Evening, Finished
from ofrenda.store.records import SavedDeck

LIST = Path(__file__).with_name("names.txt")

_PARTS = ("options", "state", "view", "move", "event", "codes")


def today():
    roots = {f"{game.id} {part}": getattr(game, part) for game in GAMES.values() for part in _PARTS}
    roots |= EXPORTS | {"room": Evening, "finished": Finished, "deck": SavedDeck}
    return {name for root, kind in roots.items() for name in names(root, inspect.type_info(kind))}


def names(path: str, kind: inspect.Type, inside=()) -> Iterator[str]:
    match kind:
        case inspect.StructType() | inspect.NamedTupleType() if kind.cls not in inside:
            path += f"({kind.tag})" if getattr(kind, "tag", None) else ""
            by_place = getattr(kind, "array_like", True)
            for place, field in enumerate(kind.fields):
                name = f"{path}.{place if by_place else field.encode_name}"
                yield from names(name, field.type, (*inside, kind.cls))
            yield from () if kind.fields else [path]
        case inspect.EnumType():
            yield from (f"{path}={member.value}" for member in kind.cls)
        case inspect.UnionType():
            for each in kind.types:
                yield from () if isinstance(each, inspect.NoneType) else names(path, each, inside)
        case inspect.Metadata():
            yield from names(path, kind.type, inside)
        case inspect.CollectionType():
            yield from names(path, kind.item_type, inside)
        case inspect.DictType():
            yield from names(path, kind.value_type, inside)
        case _:
            yield path


if __name__ == "__main__":
    released = set(LIST.read_text("utf-8").splitlines())
    LIST.write_text("".join(f"{name}\n" for name in sorted(released | today())), encoding="utf-8")
