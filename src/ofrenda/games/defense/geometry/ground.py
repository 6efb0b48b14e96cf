"""A village as a walker finds it: what a straight line costs, and where a path may bend."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ofrenda.games.defense.board import (
    RADIUS,
    SIDE,
    SOLID,
    TALL,
    Box,
    Piece,
    Point,
    Village,
    grown,
)
from ofrenda.games.defense.geometry import boxes
from ofrenda.games.defense.geometry.boxes import Array
from ofrenda.games.defense.geometry.patch import BLOCKED, Patch

_EDGE_SPACING = 150
"""Between the points at which a way may enter rough ground."""
_LONG_HOP = 700
_MOST_EXITS, _FARTHEST_EXIT = 3, 160
_HEADINGS = boxes.table([(-1, 0), (1, 0), (0, -1), (0, 1)])
_BATCH = 512
"""Lines measured at once. Each is set against every box, so this bounds the memory used."""


class Hops(NamedTuple):
    """The straight lines between bends, sorted by origin. Bend n's begin at `firsts[n]`."""

    firsts: Array
    to: Array
    costs: Array


class Ground:
    def __init__(self, pieces: tuple[Piece, ...]) -> None:
        # A figure is its centre, kept half a base away from buildings.
        self.solid = [grown(piece.box, RADIUS) for piece in pieces if piece.kind in SOLID]
        self.rough = [piece.box for piece in pieces if piece.kind not in SOLID]
        self.patch = Patch(self.solid, self.rough)
        self._boxes = boxes.table([*self.solid, *self.rough], 4)
        self._solid = self._boxes[: len(self.solid)]
        self._edges = boxes.edges(self._boxes)
        self._tolls = np.array([1e9] * len(self.solid) + [1] * len(self.rough), dtype=np.float32)
        self._buildings = boxes.table((piece.box for piece in pieces if piece.kind in SOLID), 4)
        self._foliage = boxes.table((p.box for p in pieces if p.kind in TALL - SOLID), 4)

    @cached_property
    def bends(self) -> Array:
        """Where a way may turn: every corner, and points along the edges of rough ground."""
        spots = [spot for box in self.solid for spot in _outline(grown(box, 1), SIDE)]
        spots += [spot for box in self.rough for spot in _outline(grown(box, 1), _EDGE_SPACING)]
        points = boxes.table(sorted(set(spots)))
        return np.asarray(points[self.standable(points)])

    @cached_property
    def hops(self) -> Hops:
        """Long lines over rough ground are left out, since shorter ones add up to them."""
        first, second = np.triu_indices(len(self.bends), 1)
        starts, ends = self.bends[first], self.bends[second]
        costs, lengths = self.costs(starts, ends), boxes.lengths(starts, ends)
        kept = (costs < BLOCKED) & ((costs <= lengths + 1) | (lengths <= _LONG_HOP))
        square = np.eye(len(self.bends), dtype=np.uint16)
        square[first[kept], second[kept]] = square[second[kept], first[kept]] = costs[kept]
        rows, to = square.nonzero()
        firsts = np.searchsorted(rows, np.arange(len(self.bends)))
        return Hops(firsts, to.astype(np.uint16), square[rows, to])

    def costs(self, starts: Array, ends: Array) -> Array:
        """What each straight line costs, rounded up."""
        costs = boxes.lengths(starts, ends)
        for first in range(0, len(costs), _BATCH):
            batch = slice(first, first + _BATCH)
            inside = boxes.shares_inside(self._edges, starts[batch], ends[batch])
            costs[batch] *= 1 + (inside * self._tolls[:, None]).sum(axis=0)
        return np.asarray(np.minimum(np.ceil(costs), BLOCKED).astype(np.uint16))

    def exits(self, points: Array) -> tuple[Array, Array]:
        """For each point, itself and its shortest steps out of or over rough ground, with costs.

        For someone just inside a field, stepping straight out beats heading for a bend.
        """
        x, y = points.T[:, :, None]
        left, top, right, bottom = self._boxes[len(self.solid) :].T
        level, plumb = (top < y) & (y < bottom), (left < x) & (x < right)
        ways = ((level, x - left), (level, right - x), (plumb, y - top), (plumb, bottom - y))
        steps = np.stack([np.where(faces & (far > 0), far, SIDE) for faces, far in ways], axis=1)
        steps = steps.min(axis=2, initial=SIDE) + 1
        headings = steps.argsort(axis=1, kind="stable")[:, :_MOST_EXITS]
        steps = np.take_along_axis(steps, headings, axis=1)
        exits = points[:, None] + _HEADINGS[headings] * steps[..., None]
        costs = np.full(steps.shape, BLOCKED, dtype=np.uint16)
        usable = (steps <= _FARTHEST_EXIT) & ((exits >= RADIUS) & (exits <= SIDE - RADIUS)).all(
            axis=2
        )
        costs[usable] = self.costs(points[usable.nonzero()[0]], exits[usable])
        in_place = np.zeros((len(points), 1), dtype=np.uint16)
        return np.hstack([points[:, None], exits]), np.hstack([in_place, costs])

    def standable(self, points: Array) -> Array:
        on_board = ((points >= RADIUS) & (points <= SIDE - RADIUS)).all(axis=1)
        return np.asarray(on_board & ~boxes.contain(self._solid, points).any(axis=0))

    def outside(self, points: Array) -> Array:
        """The points, with any that lie in a building put out by its nearest wall."""
        points = points.clip(RADIUS, SIDE - RADIUS)
        buildings, inside = boxes.contain(self._solid, points).nonzero()
        walls = self._solid[buildings]
        nearest = abs(walls - np.tile(points[inside], 2)).argmin(axis=1)
        points[inside, nearest % 2] = walls[np.arange(len(walls)), nearest]
        return points

    def in_sight(self, starts: Array, ends: Array) -> Array:
        """A figure can see into maize or trees, and out of them, but not through them."""
        through = boxes.crossed(self._foliage, starts, ends)
        through &= ~boxes.contain(self._foliage, starts) & ~boxes.contain(self._foliage, ends)
        walled = boxes.crossed(self._buildings, starts, ends)
        return np.asarray(~(through.any(axis=0) | walled.any(axis=0)))


@lru_cache(maxsize=512)
def ground_of(village: Village) -> Ground:
    """Each takes about 100 kB. Without this cache, a server's game takes several times the CPU."""
    return Ground(village.pieces)


def _outline(box: Box, spacing: int) -> Iterator[Point]:
    left, top, right, bottom = box
    for x in _marks(left, right, spacing):
        yield from ((x, top), (x, bottom))
    for y in _marks(top, bottom, spacing):
        yield from ((left, y), (right, y))


def _marks(low: int, high: int, spacing: int) -> list[int]:
    parts = -((low - high) // spacing)
    return [low + (high - low) * part // parts for part in range(parts + 1)]
