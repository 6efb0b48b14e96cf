"""A finished match as a file: what every seat saw at every step, so no rules need to run."""

from typing import Any, Literal, TypeAlias

from ofrenda.engine import Outcome, Record
from ofrenda.locales import LanguageCode
from ofrenda.protocol.updates import Sitter

Change: TypeAlias = tuple[tuple[str | int, ...], Any]
"""A path of keys and indexes, and the value that now stands there."""


class Frame(Record, frozen=True):
    events: tuple[Any, ...]
    changes: tuple[Change, ...]
    """To the list of views: each seat's in turn, then the TV's. The first frame sets them all."""


class Replay(Record, frozen=True):
    format: Literal["ofrenda-replay"]
    version: int
    game: str
    language: LanguageCode
    seats: tuple[Sitter, ...]
    outcome: Outcome
    frames: tuple[Frame, ...]
