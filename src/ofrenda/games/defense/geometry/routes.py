"""The fastest way to the nearest of some goals: around, over or through.

A search over the ground's bends finds the way, and `taut` then shortens it if it is near its goal.
"""

from bisect import bisect_right
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ofrenda.games.defense.board import Point, apart
from ofrenda.games.defense.geometry import taut
from ofrenda.games.defense.geometry.boxes import Array, Spot, between, lengths, table
from ofrenda.games.defense.geometry.fields import Field, field_of
from ofrenda.games.defense.geometry.ground import Ground
from ofrenda.games.defense.geometry.patch import BLOCKED

_CLOSE = 25
"""The search can overrate a way by this much, so runners-up within it are shortened too."""
_SHORT = 1500
"""Beyond this length, that is too small a share to matter."""
_GOOD_ENOUGH = 0.02
_RIVALS = 3
_FIRST_TRIES = 8


class Route(NamedTuple):
    spots: list[Spot]
    marks: list[float]
    """The cost so far at each spot. Between two of them, the ground is all open or all rough."""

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
    """From each start to its nearest goal."""

    def __init__(self, ground: Ground, starts: Array, field: Field, within: int = BLOCKED) -> None:
        """Ways that cost more than `within` may be overlooked, which saves time."""
        self._ground, self._field = ground, field
        self._exits, spent = ground.exits(starts)
        by_exit = self._totals(spent, within)
        self._exit, self._totals_by_stop = by_exit.argmin(axis=1), by_exit.min(axis=1)
        self._best = (self._totals_by_stop << 8 | field.nearest).argmin(axis=1)
        self.costs: Array = self._totals_by_stop.min(axis=1)
        """For each start. `route` may do a little better."""

    def _totals(self, spent: Array, within: int) -> Array:
        """Costs by start, exit and first stop. One too long to be the best is left BLOCKED."""
        stops = self._field.stops
        totals = np.full((*spent.shape, len(stops)), BLOCKED, dtype=np.int32)
        starts, ways = (spent < BLOCKED).nonzero()
        exits = self._exits[starts, ways]
        paid = spent[starts, ways, None].astype(np.int32) + self._field.onward
        flight = lengths(exits[:, None].astype(np.float32), stops)

        def measure(rows: Array, columns: Array) -> None:
            hops = self._ground.costs(exits[rows], stops[columns])
            totals[starts[rows], ways[rows], columns] = hops + paid[rows, columns]

        tries = min(_FIRST_TRIES, len(stops))
        likely = (2 * flight + paid).argpartition(tries - 1, axis=1)[:, :tries]
        measure(np.arange(len(exits)).repeat(tries), likely.ravel())
        bound = totals.min(axis=(1, 2)).clip(0, within) + _CLOSE
        measure(*(flight + paid <= bound[starts, None]).nonzero())
        return totals

    def route(self, start: int) -> Route:
        best, cost, patch = self._best.item(start), self.costs.item(start), self._ground.patch
        path = self._path(start, best)
        if cost > _SHORT or cost <= apart(path[0], path[-1]) * (1 + _GOOD_ENOUGH):
            return Route.along(taut.knots(patch, path))
        totals, nearest = self._totals_by_stop[start], self._field.nearest
        close = totals <= cost * (1 - _GOOD_ENOUGH) + _CLOSE
        (rivals,) = (close & (nearest == nearest[best])).nonzero()
        rivals = rivals[totals[rivals].argsort(kind="stable")[:_RIVALS]].tolist()
        paths = [path, *(self._path(start, stop) for stop in rivals if stop != best)]
        ways = (Route.along(taut.pulled(patch, path)) for path in paths)
        return min(ways, key=lambda way: way.cost)

    def _path(self, start: int, stop: int) -> list[Spot]:
        exits = self._exits[start].tolist()
        out = (tuple(exits[0]), tuple(exits[self._exit[start, stop]]))
        return list(dict.fromkeys((*out, *self._field.path_from(stop))))


def route(ground: Ground, start: Point, goal: Point) -> Route:
    """Searched from the start, since a hero tries many goals from one place."""
    if ground.patch.cost(start, goal) <= apart(start, goal) * (1 + _GOOD_ENOUGH):
        return Route.along(taut.knots(ground.patch, [start, goal]))
    return Routes(ground, table([goal]), field_of(ground, start)).route(0).backwards()
