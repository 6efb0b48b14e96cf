"""The fastest way to the nearest of some goals: around, over or through.

A search over the ground's bends finds the way, and a short one is then pulled taut.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ofrenda.games.defense.board import Point, apart
from ofrenda.games.defense.geometry import taut
from ofrenda.games.defense.geometry.boxes import Array, Spot, between, lengths, table
from ofrenda.games.defense.geometry.fields import Field, field_of
from ofrenda.games.defense.geometry.ground import BLOCKED, Ground

_CLOSE = 25
"""The search can misjudge a way by about this much, so any as close is worth pulling too."""
_SHORT = 1200
"""Beyond this length, that is too small a share to matter."""
_RIVALS = 3
_FIRST_TRIES = 8


class Route(NamedTuple):
    spots: list[Spot]
    marks: list[float]
    """The cost so far at each spot. The going never changes between two of them."""

    @classmethod
    def along(cls, knots: list[taut.Knot]) -> "Route":
        stretches = (apart(a.at, b.at) * a.toll for a, b in pairwise(knots))
        return cls([knot.at for knot in knots], [0.0, *accumulate(stretches)])

    @property
    def cost(self) -> float:
        return self.marks[-1]

    def spot_at(self, cost: float) -> Spot:
        if cost >= self.cost:
            return self.spots[-1]
        leg = bisect_right(self.marks, cost)
        share = (cost - self.marks[leg - 1]) / (self.marks[leg] - self.marks[leg - 1])
        return between(self.spots[leg - 1], self.spots[leg], share)

    def backwards(self) -> "Route":
        return Route(self.spots[::-1], [self.cost - mark for mark in reversed(self.marks)])


class Routes:
    """From each start to its nearest goal. A tie goes to the goal that is listed first."""

    def __init__(
        self, ground: Ground, starts: Array, fields: Sequence[Field], within: int = BLOCKED
    ) -> None:
        """Ways that cost more than `within` may be overlooked, which saves time."""
        self._ground, self._fields = ground, fields
        self._doors, spent = ground.doors(starts)
        # The first hop ends at a bend, or at the door of a goal.
        onward = np.array([field.onward for field in fields])
        self._ends = np.concatenate([ground.bends, *(field.doors for field in fields)])
        rest = np.concatenate([onward.min(axis=0), *(field.door_costs for field in fields)])
        door_goals = [goal for goal, field in enumerate(fields) for _ in field.doors]
        self._goals = np.concatenate([onward.argmin(axis=0), door_goals])

        self._by_door = self._totals(spent, rest, within)
        self._by_end = self._by_door.min(axis=1)
        self._best = (self._by_end * len(fields) + self._goals).argmin(axis=1)
        self.costs: Array = self._by_end.min(axis=1)
        """For each start. `route` may do a little better."""

    def _totals(self, spent: Array, rest: Array, within: int) -> Array:
        """By start, door and end. Most ends lose even as the crow flies, and are not measured."""
        totals = np.full((*spent.shape, len(rest)), BLOCKED, dtype=np.int32)
        starts, ways = (spent < BLOCKED).nonzero()
        doors = self._doors[starts, ways]
        paid = spent[starts, ways, None].astype(np.int32) + rest
        flight = lengths(doors[:, None].astype(np.float32), self._ends.astype(np.float32))

        def measure(rows: Array, ends: Array) -> None:
            hops = self._ground.costs(doors[rows], self._ends[ends])
            totals[starts[rows], ways[rows], ends] = hops + paid[rows, ends]

        likely = (2 * flight + paid).argpartition(_FIRST_TRIES, axis=1)[:, :_FIRST_TRIES]
        measure(np.arange(len(doors)).repeat(_FIRST_TRIES), likely.ravel())
        bound = totals.min(axis=(1, 2)).clip(0, within) + _CLOSE
        measure(*(flight + paid <= bound[starts, None]).nonzero())
        return totals

    def goal(self, start: int) -> int:
        return int(self._goals[self._best[start]])

    def route(self, start: int) -> Route:
        best, cost = int(self._best[start]), int(self.costs[start])
        path = self._path(start, best)
        if cost > _SHORT or cost <= apart(path[0], path[-1]) + 2:
            return Route.along(taut.knots(self._ground, path))
        totals = self._by_end[start]
        close = ((totals <= cost + _CLOSE) & (self._goals == self._goals[best])).nonzero()[0]
        rivals = close[totals[close].argsort(kind="stable")[:_RIVALS]].tolist()
        ways = (Route.along(taut.pulled(self._ground, self._path(start, end))) for end in rivals)
        return min(ways, key=lambda way: way.cost)

    def _path(self, start: int, end: int) -> list[Spot]:
        doors, field = self._doors[start].tolist(), self._fields[self._goals[end]]
        if end < len(self._ground.bends):
            rest = field.path_from(self._ground, end)
        else:
            rest = [self._ends[end].tolist(), field.doors[0].tolist()]
        door = doors[self._by_door[start, :, end].argmin()]
        return list(dict.fromkeys((x, y) for x, y in (doors[0], door, *rest)))


def route(ground: Ground, start: Point, goal: Point) -> Route:
    """Searched from the start, since a hero tries many goals from one place."""
    return Routes(ground, table([goal]), [field_of(ground, start)]).route(0).backwards()
