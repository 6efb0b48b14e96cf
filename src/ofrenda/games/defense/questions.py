"""What a player may ask, or signal to the table, without making a move."""

from typing import TypeAlias

from ofrenda.engine import Seat, Tagged
from ofrenda.games.defense.board import Point
from ofrenda.games.defense.figures import Target
from ofrenda.games.defense.moves import EndTurn, Go, Shoot
from ofrenda.games.defense.talk import Reason


class Survey(Tagged, frozen=True):
    """Where can this hero go?"""

    hero: int


class Consider(Tagged, frozen=True):
    """What would come of this `Go`? The table sees the path too."""

    hero: int
    to: Point
    walk: bool = False


class Scout(Tagged, frozen=True):
    """Who threatens this hero where it stands, and who threatens the piles?"""

    hero: int


class Suggest(Tagged, frozen=True):
    """What would the skilled bot do next with this hero, and why?"""

    hero: int


class Ping(Tagged, frozen=True):
    at: Point
    help: bool = False


Question: TypeAlias = Survey | Consider | Scout | Suggest | Ping


class Reach(Tagged, frozen=True):
    """What it costs to get to each point of a square grid, to be drawn as contours."""

    hero: int
    corner: Point
    pitch: int
    costs: tuple[tuple[int, ...], ...]
    """By row, from the north."""


class Plan(Tagged, frozen=True):
    hero: int
    path: tuple[Point, ...]
    cost: int
    ran: bool
    targets: tuple[Target, ...]
    biters: tuple[int, ...]
    """The monsters that could walk up and attack there."""


class Danger(Tagged, frozen=True):
    hero: int
    biters: tuple[int, ...]
    thieves: tuple[int, ...]
    """The monsters within one run of an offering."""


class Suggestion(Tagged, frozen=True):
    hero: int
    move: Go | Shoot | EndTurn
    reason: Reason
    plan: Plan | None
    """What would come of it, if it is a `Go`."""


class Intent(Tagged, frozen=True):
    hero: int
    path: tuple[Point, ...]
    ran: bool


class Pinged(Tagged, frozen=True):
    seat: Seat
    at: Point
    help: bool


Answer: TypeAlias = Reach | Plan | Danger | Suggestion | Intent | Pinged
