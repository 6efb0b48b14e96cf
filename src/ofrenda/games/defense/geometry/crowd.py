"""Where there is room to stand. Figures pass through each other, but never stop on one another."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from ofrenda.games.defense.board import BASE, RADIUS, SIDE, Point, apart
from ofrenda.games.defense.geometry.boxes import Array, Spot
from ofrenda.games.defense.geometry.ground import Ground
from ofrenda.games.defense.geometry.routes import Route

_SQUARE = 2 * BASE
_SPREAD = 240
"""How far from its mark a figure looks for room."""
_TURNS, _TRIES = 3, 12
_BATCH = 64


@cache
def honeycomb(pitch: int, radius: int) -> Array:
    """Points about the origin, `pitch` apart, nearest first. Cached: 5% of a server's CPU."""
    rise = -(-pitch * 867 // 1000)
    rings = radius // rise + 1
    row, column = np.mgrid[-rings:rings, -rings:rings].reshape(2, -1)
    points = np.stack([column * pitch + row % 2 * pitch // 2, row * rise], axis=1)
    squares = (points * points).sum(axis=1)
    within = (squares <= radius * radius).sum()
    return np.asarray(points[squares.argsort(kind="stable")[:within]])


_NUDGES = honeycomb(52, _SPREAD)[1:].tolist()


class Trip(NamedTuple):
    path: tuple[Point, ...]
    cost: int

    @property
    def end(self) -> Point:
        return self.path[-1]


class Crowd:
    """A grid of the figures, so that a spot is checked only against those near it."""

    def __init__(self, ground: Ground, figures: Iterable[Point]) -> None:
        self._ground = ground
        self._squares: defaultdict[Point, list[Point]] = defaultdict(list)
        for at in figures:
            self.put(at)

    def put(self, at: Point) -> None:
        for square in _squares_around(at):
            self._squares[square].append(at)

    def lift(self, at: Point) -> None:
        for square in _squares_around(at):
            self._squares[square].remove(at)

    def is_free(self, x: int, y: int) -> bool:
        for other_x, other_y in self._squares.get((x // _SQUARE, y // _SQUARE), ()):
            if (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y) < BASE * BASE:
                return False
        return RADIUS <= x <= SIDE - RADIUS and RADIUS <= y <= SIDE - RADIUS

    def room(self, points: Array, count: int) -> list[Point]:
        """The first of the points where a figure could stand."""
        batches = (points[first : first + _BATCH] for first in range(0, len(points), _BATCH))
        spots = (at for batch in batches for at in batch[self._ground.standable(batch)].tolist())
        return list(islice(((x, y) for x, y in spots if self.is_free(x, y)), count))

    def halt(self, route: Route, allowance: int, short: int = 0) -> Trip:
        """Follow a route as far as the allowance goes, or to `short` of its end, and find room."""
        far = max(0, min(allowance, route.cost - short))
        mark = _whole(route.spot_at(far))
        if self.is_free(*mark):
            return _trip(route, bisect_right(route.marks, far), mark, far)
        # Look for room around the prey itself, so that a pack surrounds it and does not queue.
        centre = _whole(route.spot_at(min(allowance, route.cost)))
        return self._sidestep(route, far, allowance, centre) or self._hang_back(route, far)

    def _sidestep(self, route: Route, far: float, allowance: int, centre: Point) -> Trip | None:
        """Leave the route at one of its last turns, and go straight to a free spot."""
        turns = range(bisect_right(route.marks, far))[-_TURNS:]
        x, y = centre
        free = ((x + dx, y + dy) for dx, dy in _NUDGES if self.is_free(x + dx, y + dy))
        hopeful = (
            (turn, spot)
            for spot in free
            for turn in turns
            if route.marks[turn] + apart(route.spots[turn], spot) <= allowance
        )
        for turn, spot in islice(hopeful, _TRIES):
            cost = route.marks[turn] + self._ground.patch.cost(route.spots[turn], spot)
            if cost <= allowance:
                return _trip(route, turn + 1, spot, cost)
        return None

    def _hang_back(self, route: Route, far: float) -> Trip:
        """The last free spot along the route, which at worst is where it began."""
        for stop in range(int(far), 0, -BASE // 2):
            if self.is_free(*(mark := _whole(route.spot_at(stop)))):
                return _trip(route, bisect_right(route.marks, stop), mark, stop)
        return Trip((_whole(route.spots[0]),), 0)


def _squares_around(at: Point) -> tuple[Point, ...]:
    x, y = (at[0] - BASE) // _SQUARE, (at[1] - BASE) // _SQUARE
    return ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))


def _trip(route: Route, turns: int, end: Point, cost: float) -> Trip:
    return Trip(tuple(dict.fromkeys([*map(_whole, route.spots[:turns]), end])), round(cost))


def _whole(spot: Spot) -> Point:
    return (round(spot[0]), round(spot[1]))
