from typing import Annotated, TypeAlias

from msgspec import Meta

from ofrenda.engine import Tagged
from ofrenda.games.defense.board import Point
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.talk import Reason, Response


class Go(Tagged, frozen=True):
    """Head for a point by the fastest way, and stop at the nearest spot that the rules allow.

    A second `Go` replaces the first.
    """

    hero: int
    to: Point
    walk: bool = False
    """Go no further than a walk, however far the point is."""
    reason: Reason | None = None
    finish: bool = False
    """End the turn there, unless that would pass up a shot."""


class Send(Tagged, frozen=True):
    """As `Go`, and on in later rounds until there is something to decide."""

    hero: int
    to: Point


class Meet(Tagged, frozen=True):
    """As `Send`, but after a monster: walk if that gives a fair shot, and otherwise run."""

    hero: int
    monster: int


class Halt(Tagged, frozen=True):
    """Call off an errand, so that the hero is asked again next round."""

    hero: int


class TakeBack(Tagged, frozen=True):
    hero: int


class Aim(Tagged, frozen=True):
    """Pick out a monster, which bots then leave alone."""

    hero: int
    monster: int


class Shoot(Tagged, frozen=True):
    hero: int
    monster: int


class EndTurn(Tagged, frozen=True):
    hero: int | None = None
    """None is all of the seat's heroes."""
    watch: bool = False
    """Pass later turns too, until there is something to decide."""
    reason: Reason | None = None


class Call(Tagged, frozen=True):
    """For help."""

    hero: int


class Reply(Tagged, frozen=True):
    hero: int
    caller: int
    response: Response


class Draw(Tagged, frozen=True):
    """This and the moves below are for a real table, where any seat may make them."""


class Kill(Tagged, frozen=True):
    hero: int
    suit: Suit
    big: bool = False


class Rob(Tagged, frozen=True):
    hero: int
    """Whose pile it is."""
    suit: Suit
    big: bool = False


class Undo(Tagged, frozen=True):
    entry: int


class Roll(Tagged, frozen=True):
    within: Annotated[int, Meta(ge=0, le=3600)] | None = None
    """The length of a shot. Without one, it is a monster's attack."""
    big: bool = False


class Finish(Tagged, frozen=True):
    pass


OnScreen: TypeAlias = Go | Send | Meet | Halt | TakeBack | Aim | Shoot | EndTurn | Call | Reply
OnTable: TypeAlias = Draw | Kill | Rob | Undo | Roll | Finish
Move: TypeAlias = OnScreen | OnTable
