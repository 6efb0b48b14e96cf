from typing import TypeAlias

from ofrenda.engine import Tagged
from ofrenda.games.defense.board import Point


class Go(Tagged, frozen=True):
    """Head for a point by the fastest way, and stop at the nearest spot that the rules allow.

    A second `Go` replaces the first.
    """

    hero: int
    to: Point
    walk: bool = False
    """Go no further than a walk, however far the point is."""


class TakeBack(Tagged, frozen=True):
    hero: int


class Shoot(Tagged, frozen=True):
    hero: int
    monster: int


class EndTurn(Tagged, frozen=True):
    hero: int | None = None
    """None is all of the seat's heroes."""


Move: TypeAlias = Go | TakeBack | Shoot | EndTurn
