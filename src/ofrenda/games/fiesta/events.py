from typing import TypeAlias

from ofrenda.engine import Seat, Tagged


class Wrote(Tagged, frozen=True):
    """The seat has a word on every skull in its hands."""

    seat: Seat


class Skipped(Tagged, frozen=True):
    """The clock or the host passed the skulls on without this seat's word."""

    seat: Seat


class SkullsPassed(Tagged, frozen=True):
    tooth: int
    """The word that comes next, from 0."""


class CardsDrawn(Tagged, frozen=True):
    draw: int


class Placed(Tagged, frozen=True):
    seat: Seat
    word: str | None
    """The word on the skull that got the card. None for a discard."""
    skipped: bool = False
    """The clock or the host discarded it."""


class CardShown(Tagged, frozen=True):
    word: str
    name: str


class Tied(Tagged, frozen=True):
    seat: Seat


class Decided(Tagged, frozen=True):
    word: str
    name: str
    kept: bool
    votes: tuple[bool | None, ...] = ()
    """By seat. Empty for a skull's last card, which stays without a vote."""
    tie_breaker: Seat | None = None
    """None if there was no tie, or nobody broke it."""


class Opened(Tagged, frozen=True):
    name: str
    person: str | None = None


class Told(Tagged, frozen=True):
    seat: Seat
    word: str
    skipped: bool = False
    """The seat wrote nothing, so the word is not theirs."""
    insisted: bool = False


class Loved(Tagged, frozen=True):
    seat: Seat
    word: str


class Judged(Tagged, frozen=True):
    name: str
    appeased: bool
    card: str | None = None
    """The name on the card that lay on the skull."""
    person: str | None = None


Event: TypeAlias = (
    Wrote
    | Skipped
    | SkullsPassed
    | CardsDrawn
    | Placed
    | CardShown
    | Tied
    | Decided
    | Opened
    | Told
    | Loved
    | Judged
)
