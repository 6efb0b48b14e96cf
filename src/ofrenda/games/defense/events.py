from typing import TypeAlias

from ofrenda.engine import Tagged
from ofrenda.games.defense.board import Point
from ofrenda.games.defense.cards import Card, Suit
from ofrenda.games.defense.figures import Monster
from ofrenda.games.defense.ledger import Felled, Robbed, Rolled, Turned, Undone
from ofrenda.games.defense.talk import Reason, Response


class Reshuffled(Tagged, frozen=True):
    pass


class CardDrawn(Tagged, frozen=True):
    card: Card
    round: int


class Lightning(Tagged, frozen=True):
    cards: int


class Marched(Tagged, frozen=True):
    suit: Suit
    paths: tuple[tuple[int, tuple[Point, ...]], ...]
    """Each monster that moved, and the way that it took."""


class Attacked(Tagged, frozen=True):
    monster: int
    hero: int
    dice: tuple[int, ...]
    wounds: int


class Fell(Tagged, frozen=True):
    hero: int
    at: Point


class Stole(Tagged, frozen=True):
    monster: int
    at: Point
    """Where the thief stood."""
    pile: int
    hero: int
    """Whose pile it is."""
    left: int | None = None
    """The offerings that this hero still has. Older matches did not record it."""


class CameOut(Tagged, frozen=True):
    suit: Suit
    monsters: tuple[Monster, ...]


class GotUp(Tagged, frozen=True):
    hero: int
    at: Point


class HeroesCalled(Tagged, frozen=True):
    round: int


class Went(Tagged, frozen=True):
    hero: int
    path: tuple[Point, ...]
    ran: bool
    reason: Reason | None = None


class Stayed(Tagged, frozen=True):
    """A turn was ended for a reason that is worth telling."""

    hero: int
    reason: Reason


class Called(Tagged, frozen=True):
    hero: int


class Replied(Tagged, frozen=True):
    hero: int
    caller: int
    response: Response


class TookBack(Tagged, frozen=True):
    hero: int


class Shot(Tagged, frozen=True):
    hero: int
    monster: int
    at: Point
    """Where the monster stood."""
    need: int
    roll: int


class Killed(Tagged, frozen=True):
    hero: int
    monster: int
    at: Point
    rescued: int | None = None
    """The hero, of another seat, whose pile it was within a run of."""


class Shrank(Tagged, frozen=True):
    """A big ghoul became a small one."""

    monster: int


class CutShort(Tagged, frozen=True):
    """These heroes did not end their own turns."""

    heroes: tuple[int, ...]
    by_clock: bool
    """Otherwise they were skipped."""


class Dawned(Tagged, frozen=True):
    offerings: int


Event: TypeAlias = (
    Reshuffled
    | CardDrawn
    | Lightning
    | Marched
    | Attacked
    | Fell
    | Stole
    | CameOut
    | GotUp
    | HeroesCalled
    | Went
    | Stayed
    | Called
    | Replied
    | TookBack
    | Shot
    | Killed
    | Shrank
    | CutShort
    | Dawned
    | Turned
    | Felled
    | Robbed
    | Undone
    | Rolled
)
