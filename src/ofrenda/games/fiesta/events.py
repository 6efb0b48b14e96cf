from typing import TypeAlias

from ofrenda.engine import Seat, Tagged


class Wrote(Tagged, frozen=True):
    """The seat has a word on every skull in its hands."""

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


class CardShown(Tagged, frozen=True):
    word: str
    name: str


class Tied(Tagged, frozen=True):
    seat: Seat


class Decided(Tagged, frozen=True):
    word: str
    name: str
    kept: bool


class Opened(Tagged, frozen=True):
    name: str


class Told(Tagged, frozen=True):
    seat: Seat
    word: str


class Judged(Tagged, frozen=True):
    name: str
    appeased: bool


Event: TypeAlias = (
    Wrote | SkullsPassed | CardsDrawn | Placed | CardShown | Tied | Decided | Opened | Told | Judged
)
