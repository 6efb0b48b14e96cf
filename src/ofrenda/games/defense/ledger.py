"""The books of a game on a real table, where people move their own miniatures."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from ofrenda.engine import Record, Tagged
from ofrenda.games.defense.cards import Card, Suit

Name: TypeAlias = Annotated[str, Meta(max_length=24, pattern=r"^[^\x00-\x1f]*\Z")]


class Miniatures(Record, frozen=True, forbid_unknown_fields=True):
    """A set as it is in the box. Whatever is left out is as the preset has it."""

    name: Name = ""
    small: Annotated[int, Meta(ge=0, le=54)] | None = None
    big: Annotated[int, Meta(ge=0, le=10)] | None = None


class Count(Record, frozen=True):
    small: int = 0
    big: int = 0

    def __bool__(self) -> bool:
        return bool(self.small or self.big)

    def __add__(self, other: "Count") -> "Count":
        return Count(self.small + other.small, self.big + other.big)

    def __neg__(self) -> "Count":
        return Count(-self.small, -self.big)


class Pack(Record, frozen=True):
    name: str
    waiting: Count
    """Yet to come out."""
    out: Count = Count()


class Turned(Tagged, frozen=True):
    card: Card
    round: int
    moving: Count
    """Those of its suit that were on the table already."""
    came: Count
    reshuffled: bool


class Felled(Tagged, frozen=True):
    hero: int
    suit: Suit
    big: bool
    """A big one only becomes small, which is no kill."""


class Robbed(Tagged, frozen=True):
    hero: int
    suit: Suit
    big: bool


class Entry(Record, frozen=True):
    number: int
    what: Turned | Felled | Robbed


class Undone(Tagged, frozen=True):
    what: Turned | Felled | Robbed


class Rolled(Tagged, frozen=True):
    dice: tuple[int, ...]
    need: int
    attack: bool


class Band(Record, frozen=True):
    """Within this length, a shot needs this roll."""

    within: int
    need: int


class Ledger(Record, frozen=True):
    packs: tuple[Pack, ...]
    names: tuple[str, ...]
    """For each hero: someone who plays it without a seat, or "" if it is its seat's."""
    bands: tuple[Band, ...]
    entries: tuple[Entry, ...] = ()
    """The latest, which can be undone."""
    written: int = 0
    """How many entries there have ever been, which numbers the next."""
    turns: int = 0
    """How often a card has been turned or put back, which names the wait."""
    card: Turned | None = None
    """The one that lies face up."""
    roll: Rolled | None = None
    rolls: int = 0
    champions: tuple[int, ...] = ()
    """The heroes who won, once it is over."""
