"""Rulers in true inches, marked with what each length allows. A long one comes in parts."""

from functools import partial
from typing import Any, NamedTuple

from ofrenda import art
from ofrenda.games.defense.tuning import Combat
from ofrenda.printing.box import Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.games.defense.village import FULL_SIZE
from ofrenda.printing.ornaments import SOFT
from ofrenda.printing.page import Page, Style, tint
from ofrenda.printing.sheets import Grid, Piece

_LONGEST = 1000
_TAB = 75
GRID = Grid(26, _LONGEST * FULL_SIZE, 7, 1)
_COLOURS = ("turquoise", "gold", "magenta")


class Ruler(NamedTuple):
    title: str
    zones: list[tuple[int, str]]
    """How far each reaches, and what it says."""


def inches(length: int) -> str:
    return f"{length / 100:g}"


def rulers(said: dict[str, Any], combat: Combat) -> list[Piece]:
    hits = [
        (reach, said["hits"].format(roll=f"{roll}+" if roll < 6 else roll))
        for reach, roll in combat.ranges
    ]
    shot = Ruler(said["shot"], hits)
    hero = Ruler(said["hero"], [(combat.hero_walk, said["walk"]), (combat.hero_run, said["run"])])
    prowl = [(combat.monster_walk, said["bite"]), (combat.monster_run, said["run"])]
    return [
        Piece(partial(_front, said, ruler, start), partial(_back, ruler.title))
        for ruler in (shot, shot, hero, hero, Ruler(said["monsters"], prowl))
        for start in range(0, ruler.zones[-1][0], _LONGEST - _TAB)
        if start == 0 or start + _TAB < ruler.zones[-1][0]
    ]


def _front(said: dict[str, Any], ruler: Ruler, start: int, page: Page, box: Box) -> None:
    def between(near: int, far: int) -> Box:
        return box.band(0, (far - near) * FULL_SIZE)._replace(y=box.y + (near - start) * FULL_SIZE)

    first = start + _TAB if start else 0
    last = min(ruler.zones[-1][0], start + _LONGEST)
    if start:
        page.text(said["glue"], between(start, first).inset(2), Style(8, colour=SOFT))
    near = 0
    for index, (reach, label) in enumerate(ruler.zones):
        zone, near = between(max(near, first), min(reach, last)), reach
        if zone.height > 0:
            page.rect(zone.strip(-11, 11), tint(_COLOURS[index % len(_COLOURS)], 0.4))
            page.line(*zone.corners[2:], width=0.4)
        if zone.height > 40:
            with page.placed(*zone.strip(-11, 11).centre, angle=90):
                words = around(0, 0, zone.height - 4, 7)
                page.text(f"{ruler.title}: {label}", words, Style(13, Face.DISPLAY))
    for length in range(first, last + 1, 25):
        y, whole = between(length, length).y, length % 100 == 0
        page.line((box.x, y), (box.x + (7 if whole else 2 if length % 50 else 4), y), width=0.3)
        if whole and length > first:
            page.text(inches(length), Box(box.x + 6, y - 6.5, 8, 6), Style(13, Face.DISPLAY))


def _back(title: str, page: Page, box: Box) -> None:
    page.draw(art.ornament("marigold"), box.band(26, 12))
    with page.placed(box.centre[0], box.y + 70, angle=90):
        page.text(title, around(0, 0, 56, 10), Style(18, Face.DISPLAY, align="left"))
