"""The map. Here lengths are the game's own, hundredths of an inch, and the page is scaled."""

from functools import partial
from string import ascii_uppercase
from typing import Any

from ofrenda import art
from ofrenda.games.defense import board
from ofrenda.games.defense.board import SIDE, SOLID, Terrain, Village
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.options import Theme
from ofrenda.printing.box import INCH, Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.games.defense import figures
from ofrenda.printing.ornaments import SOFT, wreath
from ofrenda.printing.page import Page, Style, tint
from ofrenda.printing.sheets import Grid, Piece

FULL_SIZE = INCH / 100
WHOLE = Box(0, 0, SIDE, SIDE)
_ACROSS, _DOWN = 5, 4
TILES = Grid(SIDE / _ACROSS * FULL_SIZE, SIDE / _DOWN * FULL_SIZE, 1, 1)
_PLAZA = 1320
_LAIR = 760


def tiles(said: dict[str, Any], village: Village, theme: Theme) -> list[Piece]:
    return [
        Piece(partial(_tile, village, theme, window), partial(_tile_back, said, index))
        for index, window in enumerate(WHOLE.grid(_ACROSS, _DOWN))
    ]


def _tile(village: Village, theme: Theme, window: Box, page: Page, box: Box) -> None:
    paint(page, box, village, theme, window)


def _tile_back(said: dict[str, Any], index: int, page: Page, box: Box) -> None:
    plan = box.middle(60, 60)
    page.text(_tile_name(index), plan.band(0, 20)._replace(y=plan.y - 24), Style(44, Face.DISPLAY))
    page.rect(plan.grid(_ACROSS, _DOWN)[index], "marigold")
    name_tiles(page, plan, 8)
    page.text(said["tile"], around(plan.centre[0], plan.bottom + 9, 80, 12), Style(9, colour=SOFT))


def name_tiles(page: Page, box: Box, size: float) -> None:
    for index, tile in enumerate(box.grid(_ACROSS, _DOWN)):
        page.rect(tile, stroke=SOFT, width=0.15)
        label = Style(size, Face.BOLD, align="left")
        page.text(_tile_name(index), tile.inset(1, 0.6), label, top=True)


def _tile_name(index: int) -> str:
    return f"{ascii_uppercase[index % _ACROSS]}{index // _ACROSS + 1}"


def box_of(edges: board.Box) -> Box:
    left, top, right, bottom = edges
    return Box(left, top, right - left, bottom - top)


def paint(page: Page, box: Box, village: Village, theme: Theme, window: Box = WHOLE) -> None:
    """Fill the box with what the window shows of the village."""
    scale = box.width / window.width
    with page.placed(box.x - scale * window.x, box.y - scale * window.y, scale, clip=box):
        _ground(page, village, theme)
        for piece in village.pieces:
            if (spot := box_of(piece.box)).meets(window.inset(-20)):
                paint_piece(page, piece.kind, spot, theme)
        door = around(*board.DOOR, board.BASE)
        page.disc(door, "white", "marigold", 4)
        page.draw(art.ornament("candle"), door.inset(14))
        page.rect(WHOLE, stroke="ink", width=12)


def _ground(page: Page, village: Village, theme: Theme) -> None:
    paving = tint(figures.daylight(theme)["trail"], 0.2)
    for lane in village.lanes:
        way = (*lane, WHOLE.centre)
        page.line(*way, colour=paving, width=150)
        page.line(*way, colour=figures.daylight(theme)["trail"], width=14, dash=(0.1, 44))
    plaza = WHOLE.middle(_PLAZA, _PLAZA)
    page.disc(plaza, "white", paving, 60)
    wreath(page, plaza.inset(-30), figures.daylight(theme)["trail"], petals=64, size=60)
    for suit, (x, y) in zip(Suit, board.CORNERS, strict=True):
        colour = figures.suit_paints(suit)["main"]
        page.disc(around(x, y, _LAIR), tint(colour, 0.2), colour, 8)
        inward = [at + (110 if at < SIDE / 2 else -110) for at in (x, y)]
        page.draw(figures.pip(suit), around(inward[0], inward[1], 190))


def paint_piece(page: Page, kind: Terrain, box: Box, theme: Theme) -> None:
    """The outline is what counts in play: solid blocks the way, dashed costs double."""
    colours = figures.daylight(theme)
    if kind in SOLID:
        _building(page, kind, box, theme)
        return
    page.rect(box, tint(colours["leaflight"], 0.25) if kind in board.TALL else "white")
    if kind is Terrain.WALL:
        for stone in _cut(box, 45):
            page.rect(stone.inset(4), colours["stone"], radius=7)
    elif kind is Terrain.MAIZE:
        for index, spot in enumerate(_cut(box, 80)):
            page.draw(figures.prop(theme, "crop"), spot.inset(5), angle=index * 47)
    else:
        for spot in _cut(box, min(box.width, box.height)):
            page.draw(figures.prop(theme, kind), spot.inset(4))
    page.line(*box.corners, box.corners[0], colour=SOFT, width=2.2, dash=(9, 7))


def _building(page: Page, kind: Terrain, box: Box, theme: Theme) -> None:
    """A hipped roof, from above."""
    paints = {Terrain.TOMB: "stone", Terrain.CHURCH: "roof"}
    colour = figures.daylight(theme)[paints.get(kind, f"front{int(box.x + box.y) // 70 % 4 + 1}")]
    page.rect(box, tint(colour, 0.3))
    half = min(box.width, box.height) / 2
    for course in range(24, int(half), 24):
        page.rect(box.inset(course), stroke=colour, width=2)
    ridge = box.inset(half)
    for eave, top in zip(box.inset(5).corners, ridge.corners, strict=True):
        page.line(eave, top, ridge.centre, colour=colour, width=7)
    page.rect(box.inset(3), stroke="ink", width=6)
    if kind is Terrain.CHURCH:
        for spot, margin in zip(box.grid(3), (40, -15, 40), strict=True):
            page.draw(figures.prop(theme, "dome"), spot.inset(margin))


def _cut(box: Box, size: float) -> list[Box]:
    return box.grid(max(round(box.width / size), 1), max(round(box.height / size), 1))
