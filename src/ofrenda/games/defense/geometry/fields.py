"""The way to one goal from every bend in the village."""

from functools import lru_cache

import numpy as np

from ofrenda.games.defense.board import Point
from ofrenda.games.defense.geometry.boxes import Array, lengths, table
from ofrenda.games.defense.geometry.ground import BLOCKED, Ground

_ROUGHLY = 8
_INDEX_BITS = 10
"""A cost and a bend's index share one number, so that one minimum finds both."""


class Field:
    __slots__ = ("_next", "door_costs", "doors", "onward")

    def __init__(self, ground: Ground, goal: Point) -> None:
        doors, costs = ground.doors(table([goal]))
        usable = costs[0] < BLOCKED
        self.doors: Array = doors[0, usable]
        self.door_costs: Array = costs[0, usable]
        last = self._last_hops(ground)
        count = len(ground.bends)
        # Bellman-Ford, which takes about as many passes as a path has bends.
        best = last.min(axis=0) << _INDEX_BITS | count + last.argmin(axis=0)
        to = ground.hops.to.astype(np.intp)
        hops = ground.hops.costs.astype(np.int64) << _INDEX_BITS | to
        while True:
            through = (best >> _INDEX_BITS << _INDEX_BITS)[to] + hops
            through = np.minimum.reduceat(through, ground.hops.firsts)
            better = through >> _INDEX_BITS < best >> _INDEX_BITS
            if not better.any():
                break
            best = np.where(better, through, best)
        self.onward: Array = (best >> _INDEX_BITS).astype(np.uint16)
        """What is left to pay from each bend."""
        self._next = (best % (1 << _INDEX_BITS)).astype(np.uint16)

    def _last_hops(self, ground: Ground) -> Array:
        """From each door (a row) straight to each bend (a column)."""
        doors, bends = len(self.doors), len(ground.bends)
        straight = ground.costs(self.doors.repeat(bends, axis=0), np.tile(ground.bends, (doors, 1)))
        return straight.reshape(doors, bends).astype(np.int64) + self.door_costs[:, None]

    def costs_from(self, ground: Ground, points: Array, limit: int) -> Array:
        """A quick estimate for many points, never below the truth, and cut off at the limit."""
        costs = np.full(len(points), limit)
        flights = lengths(points, self.doors[0])
        (near,) = (flights < limit).nonzero()
        straight = ground.costs(points[near], self.doors[:1].repeat(len(near), axis=0))
        costs[near] = straight.clip(0, limit)
        (bent,) = (costs > flights + _ROUGHLY).nonzero()
        bends, onward = ground.bends[self.onward < limit], self.onward[self.onward < limit]
        least = lengths(points[bent, None].astype(np.float32), bends.astype(np.float32)) + onward
        rows, columns = (least + _ROUGHLY < costs[bent, None]).nonzero()
        by_bends = ground.costs(points[bent[rows]], bends[columns]) + onward[columns]
        np.minimum.at(costs, bent[rows], by_bends.astype(costs.dtype))
        return costs

    def path_from(self, ground: Ground, bend: int) -> list[list[int]]:
        path = []
        while bend < len(ground.bends):
            path.append(ground.bends[bend].tolist())
            bend = int(self._next[bend])
        return [*path, self.doors[bend - len(ground.bends)].tolist(), self.doors[0].tolist()]


@lru_cache(maxsize=8192)
def field_of(ground: Ground, goal: Point) -> Field:
    """For piles and heroes, which many ways lead to. Each takes about 2 kB."""
    return Field(ground, goal)
