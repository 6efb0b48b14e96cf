"""Pieces to cut out, laid on both sides of sheets so that each back lands behind its front."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from ofrenda.printing.box import Box
from ofrenda.printing.page import Page, tint

Painter: TypeAlias = Callable[[Page, Box], None]

_MARK_GAP, _MARK_LENGTH = 1.0, 3.0


class Piece(NamedTuple):
    front: Painter
    back: Painter


class Grid(NamedTuple):
    """One piece's size, and how many a sheet holds. Every grid fits both A4 and Letter."""

    width: float
    height: float
    columns: int
    rows: int

    def area(self, paper: Box) -> Box:
        """Centred, so that the sheet is the same from behind."""
        return paper.middle(self.width * self.columns, self.height * self.rows)


SMALL_CARDS = Grid(45, 62, 4, 4)
LARGE_CARDS = Grid(60, 82.5, 3, 3)


class Part(NamedTuple):
    id: str
    title: str
    pieces: int
    sides: list[Callable[[Page], None]]
    """Front, back, front, back."""
    on_request: bool = False
    """It repeats other parts, so the whole game leaves it out."""


def part(said: Mapping[str, Any], name: str, grid: Grid, pieces: Sequence[Piece]) -> Part:
    each = grid.columns * grid.rows
    sheets = [pieces[first : first + each] for first in range(0, len(pieces), each)]
    sides: list[Callable[[Page], None]] = [
        partial(side, grid, sheet) for sheet in sheets for side in (_fronts, _backs)
    ]
    return Part(name.replace("_", "-"), said[name], len(pieces), sides)


def _fronts(grid: Grid, pieces: Sequence[Piece], page: Page) -> None:
    area = grid.area(page.box)
    for piece, box in zip(pieces, area.grid(grid.columns, grid.rows), strict=False):
        piece.front(page, box)
    _cut_marks(page, grid, area, -(-len(pieces) // grid.columns))


def _backs(grid: Grid, pieces: Sequence[Piece], page: Page) -> None:
    boxes = grid.area(page.box).grid(grid.columns, grid.rows)
    for piece, box in zip(pieces, boxes, strict=False):
        piece.back(page, box._replace(x=page.box.width - box.right))


def _cut_marks(page: Page, grid: Grid, area: Box, rows: int) -> None:
    """Marks in the margins for a ruler, and faint dots along each cut for scissors."""
    area = area.band(0, rows * grid.height)
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    guide = partial(page.line, colour=tint("ink", 0.4), width=0.2, dash=(0.01, 1.2))
    for x in (area.x + column * grid.width for column in range(grid.columns + 1)):
        page.line((x, area.y - far), (x, area.y - near))
        page.line((x, area.bottom + near), (x, area.bottom + far))
        guide((x, area.y), (x, area.bottom))
    for y in (area.y + row * grid.height for row in range(rows + 1)):
        page.line((area.x - far, y), (area.x - near, y))
        page.line((area.right + near, y), (area.right + far, y))
        guide((area.x, y), (area.right, y))
