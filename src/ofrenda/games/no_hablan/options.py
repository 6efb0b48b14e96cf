from enum import StrEnum, auto

from ofrenda.engine import Record
from ofrenda.games.no_hablan.cards import EXPANSION, Kind
from ofrenda.games.no_hablan.tuning import Tuning


class Mode(StrEnum):
    """How people talk, and so who catches them."""

    TABLE = auto()
    """Aloud, and they call each other's slips."""
    TYPED = auto()
    """In a chat that the referee reads."""
    LISTEN = auto()
    """As at a table, and the referee also hears their microphones."""


class Box(StrEnum):
    SCREEN = auto()
    TABLE = auto()
    """People play from the real box, and tap in the words and the lives."""


class Manner(StrEnum):
    """How bots treat people."""

    GENTLE = auto()
    SLY = auto()


class Options(Record, frozen=True, forbid_unknown_fields=True):
    talk: Mode = Mode.TYPED
    expansion: bool = False
    chatter: bool = True
    """Bots make small talk and ask questions. Without it they only answer."""
    tuning: Tuning | None = None
    """For designers. None is the shipped file."""
    loved: bool = False
    """Up to half of the words are things that those on the family's altar loved."""
    without: tuple[Kind, ...] = ()
    """Cards of the expansion to leave out."""
    manner: Manner = Manner.GENTLE
    cards: Box = Box.SCREEN

    def __post_init__(self) -> None:
        if not set(self.without) <= set(EXPANSION):
            raise ValueError(f"`without` takes only the expansion's cards: {', '.join(EXPANSION)}")
