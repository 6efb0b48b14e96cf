"""Straight lines against boxes. Only what is strictly inside counts, so a line may graze."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ofrenda.games.defense.board import Box, Point

Array: TypeAlias = NDArray[Any]
Spot: TypeAlias = tuple[float, float]
"""A point on the way, which need not fall on a whole hundredth."""

# Boxes shrink by HAIR, so that a line along an edge is outside. Lines are tilted by TILT, so that
# one that is parallel to an axis does not divide by zero.
HAIR = 0.0625
TILT = 1e-9


def table(rows: Iterable[Point] | Iterable[Box], width: int = 2) -> Array:
    return np.array(list(rows), dtype=np.int64).reshape(-1, width)


def lengths(a: Array, b: Array) -> Array:
    across, down = a[..., 0] - b[..., 0], a[..., 1] - b[..., 1]
    return np.asarray(np.sqrt(across * across + down * down))


def contain(boxes: Array, points: Array) -> Array:
    """A row for each box, a column for each point."""
    left, top, right, bottom = boxes.T[:, :, None]
    x, y = points.T
    return np.asarray((left < x) & (x < right) & (top < y) & (y < bottom))


def edges(boxes: Array) -> Array:
    """For `shares_inside`: by near or far side, by axis, and by box."""
    shrunk = boxes + np.array([HAIR, HAIR, -HAIR, -HAIR])
    return np.ascontiguousarray(shrunk.T, dtype=np.float32).reshape(2, 2, -1, 1)


def shares_inside(edges: Array, starts: Array, ends: Array) -> Array:
    """How much of each line (a column) lies in each box (a row), from 0 to 1."""
    meets = edges - np.ascontiguousarray(starts.T, dtype=np.float32)[:, None]
    meets *= np.ascontiguousarray(1 / ((ends - starts).T + TILT), dtype=np.float32)[:, None]
    enters = np.minimum(meets[0], meets[1]).max(axis=0, initial=0)
    leaves = np.maximum(meets[0], meets[1]).min(axis=0, initial=1)
    return np.asarray(np.maximum(leaves, enters) - enters)


def crossed(boxes: Array, starts: Array, ends: Array) -> Array:
    """Whether each line (a column) cuts each box (a row). Whole numbers only, so it is exact."""
    left, top, right, bottom = boxes.T[:, :, None]
    (low_x, low_y), (high_x, high_y) = np.minimum(starts, ends).T, np.maximum(starts, ends).T
    (x, y), (across, down) = starts.T, (ends - starts).T
    off_line = abs((left + right - 2 * x) * down - (top + bottom - 2 * y) * across)
    breadth = (right - left) * abs(down) + (bottom - top) * abs(across)
    spans = (left < high_x) & (low_x < right) & (top < high_y) & (low_y < bottom)
    return np.asarray(spans & (off_line < breadth))


def between(a: Spot, b: Spot, share: float) -> Spot:
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
