"""What heroes tell each other. None of it changes what they may do."""

from enum import StrEnum, auto

from ofrenda.engine import Record
from ofrenda.games.defense.cards import Suit


class Why(StrEnum):
    MEET = auto()
    GUARD = auto()
    HELP = auto()
    CLOSE_IN = auto()
    LURE = auto()
    BACK_OFF = auto()
    ONWARD = auto()
    STOP_THIEF = auto()
    BEST_SHOT = auto()
    YIELD = auto()
    WATCH = auto()
    REST = auto()


class Reason(Record, frozen=True, omit_defaults=True):
    why: Why
    suit: Suit | None = None
    friend: int | None = None
    """The hero who is helped, whose pile is guarded, or who is left a kill."""


class Response(StrEnum):
    COMING = auto()
    TOO_FAR = auto()
    BUSY = auto()
    DOWN = auto()
    COVERED = auto()
    """Enough others are on their way."""


class Plea(Record, frozen=True):
    """A call for help that still stands."""

    hero: int
    round: int
    replied: tuple[int, ...] = ()
    coming: tuple[int, ...] = ()
