"""The way from every bend in the village to the nearest of some goals."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ofrenda.games.defense.board import Point
from ofrenda.games.defense.geometry.boxes import Array, Spot, lengths, table
from ofrenda.games.defense.geometry.ground import Ground
from ofrenda.games.defense.geometry.patch import BLOCKED

_ROUGHLY = 8
# A cost, a goal and the next stop share one number, so that one minimum finds all three.
_STOP_BITS = 10
_COST_BITS = 16
_STOPS = (1 << _STOP_BITS) - 1


class Field:
    """Its stops are the village's bends, then the goals' doors. A tie goes to the first goal."""

    __slots__ = ("_goals", "_next", "nearest", "onward", "stops")

    def __init__(self, ground: Ground, goals: tuple[Point, ...]) -> None:
        each = [_approach(ground, goal) for goal in goals]
        doors, costs, lines = map(np.concatenate, zip(*each, strict=True))
        owners = np.arange(len(goals)).repeat([len(approach.doors) for approach in each])
        at_doors = costs.astype(np.int64) << _COST_BITS | owners << _STOP_BITS
        at_doors += np.arange(len(ground.bends), len(ground.bends) + len(doors))
        straight = (lines.astype(np.int64) << _COST_BITS) + at_doors[:, None]
        best = np.concatenate([_spread(ground, straight.min(axis=0)), at_doors])

        self._goals = goals
        self._next = (best & _STOPS).astype(np.uint16)
        self.stops: Array = np.concatenate([ground.bends, doors]).astype(np.int16)
        self.onward: Array = (best >> _COST_BITS).astype(np.uint16)
        """What is left to pay from each stop."""
        self.nearest: Array = (best % (1 << _COST_BITS) >> _STOP_BITS).astype(np.uint8)
        """The goal that each stop leads to."""

    def path_from(self, stop: int) -> list[Spot]:
        stops = [stop]
        while (following := self._next.item(stops[-1])) != stops[-1]:
            stops.append(following)
        return [*map(tuple, self.stops[stops].tolist()), self._goals[self.nearest[stop]]]

    def estimates(self, ground: Ground, points: Array, limit: int) -> Array:
        """Quick costs to the first goal from many points: never too low, and cut at the limit."""
        goal, costs = table(self._goals[:1]), np.full(len(points), limit)
        flights = lengths(points, goal)
        (near,) = (flights < limit).nonzero()
        costs[near] = ground.costs(points[near], goal.repeat(len(near), axis=0)).clip(0, limit)
        (bent,) = (costs > flights + _ROUGHLY).nonzero()
        stops, onward = self.stops[self.onward < limit], self.onward[self.onward < limit]
        least = lengths(points[bent, None].astype(np.float32), stops) + onward
        rows, columns = (least + _ROUGHLY < costs[bent, None]).nonzero()
        by_stops = ground.costs(points[bent[rows]], stops[columns]) + onward[columns]
        np.minimum.at(costs, bent[rows], by_stops.astype(costs.dtype))
        return costs


@lru_cache(maxsize=4096)
def field_of(ground: Ground, *goals: Point) -> Field:
    """Asked for again and again within a round. Each takes about 4 kB."""
    return Field(ground, goals)


class _Approach(NamedTuple):
    doors: Array
    costs: Array
    """From each door to the goal."""
    lines: Array
    """From each door (a row) straight to each bend."""


@lru_cache(maxsize=8192)
def _approach(ground: Ground, goal: Point) -> _Approach:
    """A pile's serves all night, and a hero's both the horde and that hero's next move."""
    doors, costs = ground.doors(table([goal]))
    doors, costs, bends = doors[costs < BLOCKED], costs[costs < BLOCKED], ground.bends
    lines = ground.costs(doors.repeat(len(bends), axis=0), np.tile(bends, (len(doors), 1)))
    return _Approach(doors, costs, lines.reshape(len(doors), -1))


def _spread(ground: Ground, best: Array) -> Array:
    """Bellman-Ford, which takes about as many passes as a path has bends."""
    firsts, to, costs = ground.hops
    to = to.astype(np.intp)
    hops = costs.astype(np.int64) << _COST_BITS | to
    while True:
        through = np.minimum.reduceat((best & ~_STOPS).take(to) + hops, firsts)
        better = through < best & ~_STOPS
        if not better.any():
            return best
        best = np.where(better, through, best)
