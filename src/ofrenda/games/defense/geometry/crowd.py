"""Elbow room. Figures pass through each other, but never stop on one another."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from ofrenda.games.defense.board import BASE, Point
from ofrenda.games.defense.geometry.boxes import Array, Spot, lengths, table
from ofrenda.games.defense.geometry.ground import Ground
from ofrenda.games.defense.geometry.routes import Route

_OFF_THE_TABLE = (-9999, -9999)
_SPREAD = 300
"""How far from its mark a figure looks for room."""
_TRIES = 10
_BATCH = 64


@cache
def honeycomb(pitch: int, radius: int) -> Array:
    """Points about the origin, packed `pitch` apart, nearest first."""
    rise = -(-pitch * 867 // 1000)
    rings = radius // rise + 1
    row, column = np.mgrid[-rings:rings, -rings:rings].reshape(2, -1)
    points = np.stack([column * pitch + row % 2 * pitch // 2, row * rise], axis=1)
    squares = (points * points).sum(axis=1)
    within = (squares <= radius * radius).sum()
    return np.asarray(points[squares.argsort(kind="stable")[:within]])


_NUDGES = honeycomb(52, _SPREAD)


class Trip(NamedTuple):
    path: tuple[Point, ...]
    cost: int

    @property
    def end(self) -> Point:
        return self.path[-1]


class Crowd:
    def __init__(self, ground: Ground, figures: Iterable[Point]) -> None:
        self._ground = ground
        self._at = table(figures)

    def lift(self, figure: int) -> None:
        self._at[figure] = _OFF_THE_TABLE

    def put(self, figure: int, at: Point) -> None:
        self._at[figure] = at

    def room(self, points: Array, count: int) -> list[Point]:
        """The first of the points where a figure could stand."""
        free: list[Point] = []
        for first in range(0, len(points), _BATCH):
            batch = points[first : first + _BATCH]
            free += map(tuple, _clear(batch[self._ground.standable(batch)], self._at).tolist())
            if len(free) >= count:
                break
        return free[:count]

    def halt(self, route: Route, allowance: int, short: int = 0) -> Trip:
        """Follow a route as far as the allowance goes, or to `short` of its end, and find room."""
        far = max(0, min(allowance, route.cost - short))
        mark = _whole(route.spot_at(far))
        away = lengths(self._at, np.array(mark))
        if away.min(initial=BASE) >= BASE:
            return _trip(route, bisect_right(route.marks, far), mark, far)
        spots = _clear(_NUDGES + mark, self._at[away < _SPREAD + BASE])
        ahead = lengths(spots, np.array(route.spot_at(far + short)))
        spots = spots[ahead.argsort(kind="stable")]
        sidestep = next(self._sidesteps(route, far, allowance, spots), None)
        return sidestep or self._hang_back(route, far)

    def _sidesteps(self, route: Route, far: float, allowance: int, spots: Array) -> Iterator[Trip]:
        """Leave the route at one of its last turns, and go straight to a free spot."""
        passed = bisect_right(route.marks, far)
        turns = range(max(0, passed - 3), passed)
        flights = lengths(spots[:, None], np.array(route.spots[turns.start : passed]))
        hopeful = flights + route.marks[turns.start : passed] <= allowance
        usable = hopeful.any(axis=1) & self._ground.standable(spots)
        for index in usable.nonzero()[0][:_TRIES]:
            x, y = spots[index].tolist()
            for turn in (turn for turn in turns if hopeful[index, turn - turns.start]):
                cost = route.marks[turn] + self._ground.cost(route.spots[turn], (x, y))
                if cost <= allowance:
                    yield _trip(route, turn + 1, (x, y), cost)

    def _hang_back(self, route: Route, far: float) -> Trip:
        """The last free spot along the route, which at worst is where it began."""
        stops = range(int(far), 0, -BASE // 2)
        marks = {_whole(route.spot_at(stop)): stop for stop in stops}
        for x, y in _clear(table(marks), self._at)[:1].tolist():
            return _trip(route, bisect_right(route.marks, marks[x, y]), (x, y), marks[x, y])
        return Trip((_whole(route.spots[0]),), 0)


def _clear(points: Array, figures: Array) -> Array:
    across, down = points[:, :1] - figures[:, 0], points[:, 1:] - figures[:, 1]
    return np.asarray(points[(across * across + down * down >= BASE * BASE).all(axis=1)])


def _trip(route: Route, turns: int, end: Point, cost: float) -> Trip:
    return Trip(tuple(dict.fromkeys([*map(_whole, route.spots[:turns]), end])), round(cost))


def _whole(spot: Spot) -> Point:
    return (round(spot[0]), round(spot[1]))
