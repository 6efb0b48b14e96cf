"""The cost of one straight line. `Ground.costs` measures many at once."""

from collections.abc import Iterable
from typing import NamedTuple

from ofrenda.games.defense.board import Box, apart
from ofrenda.games.defense.geometry.boxes import HAIR, TILT, Spot

BLOCKED = 30_000
"""The cost of a line through a building. Two of these still add up within sixteen bits."""


class Patch(NamedTuple):
    solid: list[Box]
    rough: list[Box]

    def around(self, spots: Iterable[Spot], margin: int = 0) -> "Patch":
        """Only what a line between such spots might touch."""
        xs, ys = zip(*spots, strict=True)
        left, right = min(xs) - margin, max(xs) + margin
        top, bottom = min(ys) - margin, max(ys) + margin
        solid, rough = (
            [b for b in boxes if b[0] < right and b[2] > left and b[1] < bottom and b[3] > top]
            for boxes in self
        )
        return Patch(solid, rough)

    def cost(self, a: Spot, b: Spot) -> float:
        if self.solid and spans(self.solid, a, b):
            return BLOCKED
        toll = 1.0
        for enters, leaves, _ in spans(self.rough, a, b):
            toll += leaves - enters
        return apart(a, b) * toll


def spans(boxes: list[Box], a: Spot, b: Spot) -> list[tuple[float, float, Box]]:
    """Where a line enters and leaves each box that it cuts, as shares of its length."""
    (x, y), (to_x, to_y) = a, b
    low_x, high_x = (x, to_x) if x < to_x else (to_x, x)
    low_y, high_y = (y, to_y) if y < to_y else (to_y, y)
    found = []
    for box in boxes:
        left, top, right, bottom = box
        if left < high_x and right > low_x and top < high_y and bottom > low_y:
            across, down = to_x - x + TILT, to_y - y + TILT
            west, east = (left + HAIR - x) / across, (right - HAIR - x) / across
            north, south = (top + HAIR - y) / down, (bottom - HAIR - y) / down
            enters = max(west if across > 0 else east, north if down > 0 else south, 0)
            leaves = min(east if across > 0 else west, south if down > 0 else north, 1)
            if enters < leaves:
                found.append((enters, leaves, box))
    return found
