"""The cheapest way from every bend in the village to the nearest of some goals.

One search from the goals outwards serves a whole pack, wherever its monsters stand.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ofrenda.games.defense.board import Point
from ofrenda.games.defense.geometry.boxes import Array, Spot, lengths, table
from ofrenda.games.defense.geometry.ground import Ground
from ofrenda.games.defense.geometry.patch import BLOCKED

_SLACK = 8
"""An estimate ignores any detour that would save less than this."""
# Ways are compared by cost, then by goal, then by next stop. NumPy has no minimum of tuples, so
# the three are packed into one integer in that order, from its high bits down.
_STOP_BITS = 10
_COST_BITS = 16
_STOPS = (1 << _STOP_BITS) - 1


class Field:
    """A stop is a point that a way may turn at: the village's bends, then the goals' exits.

    Of two goals that are equally near, a way leads to the one that was listed first.
    """

    def __init__(self, ground: Ground, goals: tuple[Point, ...]) -> None:
        each = [_approach(ground, goal) for goal in goals]
        exits, costs, lines = map(np.concatenate, zip(*each, strict=True))
        owners = np.arange(len(goals)).repeat([len(approach.exits) for approach in each])
        at_exits = costs.astype(np.int64) << _COST_BITS | owners << _STOP_BITS
        at_exits += np.arange(len(ground.bends), len(ground.bends) + len(exits))
        straight = (lines.astype(np.int64) << _COST_BITS) + at_exits[:, None]
        best = np.concatenate([_spread(ground, straight.min(axis=0)), at_exits])

        self._goals = goals
        self._next = (best & _STOPS).astype(np.uint16)
        self.stops: Array = np.concatenate([ground.bends, exits]).astype(np.int16)
        self.onward: Array = (best >> _COST_BITS).astype(np.uint16)
        """The cost from each stop to its goal."""
        self.nearest: Array = (best % (1 << _COST_BITS) >> _STOP_BITS).astype(np.uint8)
        """The goal that each stop leads to."""

    def path_from(self, stop: int) -> list[Spot]:
        stops = [stop]
        while (following := self._next.item(stops[-1])) != stops[-1]:
            stops.append(following)
        return [*map(tuple, self.stops[stops].tolist()), self._goals[self.nearest[stop]]]

    def estimates(self, ground: Ground, points: Array, limit: int) -> Array:
        """Costs to the first goal from many points: never too low, and at most the limit."""
        goal, costs = table(self._goals[:1]), np.full(len(points), limit)
        distances = lengths(points, goal)
        (near,) = (distances < limit).nonzero()
        costs[near] = ground.costs(points[near], goal.repeat(len(near), axis=0)).clip(0, limit)
        (bent,) = (costs > distances + _SLACK).nonzero()
        stops, onward = self.stops[self.onward < limit], self.onward[self.onward < limit]
        least = lengths(points[bent, None].astype(np.float32), stops) + onward
        rows, columns = (least + _SLACK < costs[bent, None]).nonzero()
        by_stops = ground.costs(points[bent[rows]], stops[columns]) + onward[columns]
        np.minimum.at(costs, bent[rows], by_stops.astype(costs.dtype))
        return costs


@lru_cache(maxsize=4096)
def field_of(ground: Ground, *goals: Point) -> Field:
    """Each takes about 4 kB. Without this cache, a server's game takes about 40% more CPU."""
    return Field(ground, goals)


class _Approach(NamedTuple):
    exits: Array
    costs: Array
    """From each exit to the goal."""
    lines: Array
    """From each exit (a row) straight to each bend."""


@lru_cache(maxsize=8192)
def _approach(ground: Ground, goal: Point) -> _Approach:
    """Piles never move, so most fields share goals. The cache saves a tenth of a server's CPU."""
    exits, costs = ground.exits(table([goal]))
    exits, costs, bends = exits[costs < BLOCKED], costs[costs < BLOCKED], ground.bends
    lines = ground.costs(exits.repeat(len(bends), axis=0), np.tile(bends, (len(exits), 1)))
    return _Approach(exits, costs, lines.reshape(len(exits), -1))


def _spread(ground: Ground, best: Array) -> Array:
    """Bellman-Ford: each bend takes over a neighbour's way, until none can do better."""
    firsts, to, costs = ground.hops
    to = to.astype(np.intp)
    hops = costs.astype(np.int64) << _COST_BITS | to
    while True:
        through = np.minimum.reduceat((best & ~_STOPS).take(to) + hops, firsts)
        better = through < best & ~_STOPS
        if not better.any():
            return best
        best = np.where(better, through, best)
