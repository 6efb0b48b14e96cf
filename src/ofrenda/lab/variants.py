"""Turn `K=V` and `K=A,B,C` into the sets of options to compare."""

import tomllib
from collections.abc import Iterable, Sequence
from enum import EnumType
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ofrenda.engine import Game, Record
from ofrenda.lab.errors import LabError
from ofrenda.lab.studies import study_of

MOST_VARIANTS = 64
SHIPPED = "shipped"
"""In place of a tuning file: the game's own numbers."""


class Variant(NamedTuple):
    settings: dict[str, str]
    """As they were typed, one value each."""
    options: Record
    swept: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return " ".join(f"{key}={self.settings[key]}" for key in self.swept)


def variants(game: Game, pairs: Iterable[str]) -> tuple[Variant, ...]:
    """Every combination of the values given."""
    values_of: dict[str, list[str]] = {}
    for pair in pairs:
        key, equals, values = pair.partition("=")
        if not equals:
            raise LabError(f"--option takes KEY=VALUE, not {pair!r}")
        if key in values_of:
            raise LabError(f"{key} is given twice; to compare values, write {key}=A,B")
        values_of[key] = [value.strip() for value in values.split(",")]
        if len(set(values_of[key])) < len(values_of[key]):
            raise LabError(f"{pair} repeats a value")
    if (many := prod(map(len, values_of.values()))) > MOST_VARIANTS:
        raise LabError(f"that sweep has {many} combinations; the most is {MOST_VARIANTS}")
    swept = tuple(key for key, values in values_of.items() if len(values) > 1)
    each = (dict(zip(values_of, values, strict=True)) for values in product(*values_of.values()))
    return tuple(Variant(settings, options_of(game, settings), swept) for settings in each)


def options_of(game: Game, settings: dict[str, str]) -> Record:
    known = game.options.__struct_fields__
    for key in settings:
        if key not in known and not (key.startswith("tuning.") and "tuning" in known):
            raise LabError(f"{game.id} has no option {key!r}; it has {', '.join(known)}")
    tuned = {key: value for key, value in settings.items() if key.split(".")[0] == "tuning"}
    given: dict[str, Any] = {key: settings[key] for key in settings if key not in tuned}
    if tuned:
        given["tuning"] = _tuning(game, tuned)
    try:
        return msgspec.convert(given, game.options, strict=False)
    except msgspec.ValidationError as error:
        raise LabError(f"bad option: {error}{_choices(game, error)}".replace("$.", "")) from error


def _choices(game: Game, error: msgspec.ValidationError) -> str:
    for field in msgspec.structs.fields(game.options):
        if isinstance(field.type, EnumType) and str(error).endswith(f"`$.{field.name}`"):
            return f"; it takes {', '.join(field.type)}"
    return ""


def _tuning(game: Game, settings: dict[str, str]) -> Any:
    """The shipped numbers, then a file's, then single ones such as `tuning.combat.shots`."""
    numbers = msgspec.json.decode(msgspec.json.encode(study_of(game).tuning()))
    if (file := settings.get("tuning", SHIPPED)) != SHIPPED:
        numbers = _overlaid(numbers, _read(Path(file)))
    for key, value in settings.items():
        if key != "tuning":
            _set(numbers, key.split("."), value)
    return numbers


def _read(path: Path) -> dict[str, Any]:
    try:
        text = path.read_text("utf-8-sig")
        is_toml = path.suffix.lower() == ".toml"
        numbers = tomllib.loads(text) if is_toml else msgspec.json.decode(text)
    except OSError as error:
        raise LabError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, msgspec.DecodeError) as error:
        raise LabError(f"cannot read {path}: {error}") from error
    if not isinstance(numbers, dict):
        raise LabError(f"{path} must hold an object, like the game's own tuning.json")
    return numbers


def _overlaid(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _overlaid(base.get(key), value) for key, value in changes.items()}


def _set(numbers: Any, path: Sequence[str], value: str) -> None:
    for depth, name in enumerate(path[1:], start=1):
        if isinstance(numbers, list):
            places: dict[str, Any] = {str(index): index for index in range(len(numbers))}
        else:
            places = {key: key for key in numbers} if isinstance(numbers, dict) else {}
        if name not in places:
            inside = f"; it has {', '.join(places)}" if places else ""
            raise LabError(f"{'.'.join(path[:depth])} has no {name!r}{inside}")
        if depth == len(path) - 1:
            numbers[places[name]] = value
        numbers = numbers[places[name]]
