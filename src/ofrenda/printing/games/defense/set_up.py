"""One sheet on laying the table: the whole map and its key, and where everyone starts."""

from typing import Any

from ofrenda import art
from ofrenda.games.defense.board import BASE, Terrain, Village
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.tuning import HEROES, Layout, shipped
from ofrenda.printing.box import Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.games.defense import figures, pieces, village
from ofrenda.printing.ornaments import SOFT
from ofrenda.printing.page import Page, Style

_TITLE = Style(22, Face.DISPLAY, align="left")
_BODY = Style(10.5, align="left", leading=1.3)
_BY_THE_CHURCH = Box(1330, 1370, 940, 740)
_KEY = {
    "solid": (Terrain.HOUSE, Terrain.TOMB),
    "low": (Terrain.WALL, Terrain.GRAVE),
    "tall": (Terrain.MAIZE, Terrain.TREE),
}


def table(said: dict[str, Any], options: Options, place: Village, page: Page) -> None:
    area = page.box.middle(180, 250)
    page.text(said["where_to_start"], area.band(0, 10), _TITLE)
    page.text(said["start_text"], area.band(12, 22), _BODY, top=True)
    tuning = options.tuning or shipped()
    cells = area.band(34, 200).grid(2, 2)
    for heroes, layout, cell in zip(HEROES, tuning.layouts, cells, strict=True):
        cell, night = cell.inset(4, 2), options.night(heroes)
        page.text(said["heroes"].format(count=heroes), cell.band(0, 8), Style(15, Face.DISPLAY))
        plan = cell.band(9, cell.width * _BY_THE_CHURCH.height / _BY_THE_CHURCH.width)
        village.paint(page, plan, place, options.theme, _BY_THE_CHURCH)
        page.rect(plan, stroke=SOFT)
        _starting_places(page, plan, layout, options)
        smalls, bigs = pieces.ghouls(night.set_size, tuning.combat)
        numbers = said["numbers"].format(
            pile=layout.pile_size, cards=night.cards, size=night.set_size, smalls=smalls, bigs=bigs
        )
        page.text(numbers, cell.band(plan.height + 11, 19), Style(10), top=True)
    night = options.night(HEROES[0])
    notes = [
        said["settings"][options.theme],
        said["ranks"].format(ranks=", ".join(map(str, night.high_ranks))) * bool(night.high_ranks),
        said["rainy"] * night.rain,
        said["tough"] * options.tough,
    ]
    page.text(" ".join(filter(None, notes)), area.band(-14, 14), Style(10.5, Face.BOLD))


def _starting_places(page: Page, plan: Box, layout: Layout, options: Options) -> None:
    scale = plan.width / _BY_THE_CHURCH.width
    with page.placed(plan.x - scale * _BY_THE_CHURCH.x, plan.y - scale * _BY_THE_CHURCH.y, scale):
        for index, point in enumerate(layout.piles):
            owner = index * len(layout.heroes) // len(layout.piles)
            pile = around(*point, BASE)
            page.disc(pile, "white", art.skull_colour(owner), 12)
            page.draw(figures.prop(options.theme, "offering"), pile.inset(14))
        for seat, point in enumerate(layout.heroes):
            page.draw(figures.hero(seat), around(*point, 1.2 * BASE))


def terrain(said: dict[str, Any], options: Options, place: Village, page: Page) -> None:
    area = page.box.middle(180, 250)
    page.text(said["village"].format(number=place.seed), area.band(0, 10), _TITLE)
    page.text(said["assemble"], area.band(12, 12), _BODY, top=True)
    whole = area.band(26, 180)
    village.paint(page, whole, place, options.theme)
    village.name_tiles(page, whole, 10)
    for (name, kinds), cell in zip(_KEY.items(), area.band(211, 39).grid(3), strict=True):
        for kind, spot in zip(kinds, cell.band(0, 18).inset(9, 0).grid(2), strict=True):
            with page.placed(*spot.centre, spot.height / 220):
                sample = around(0, 0, 220, 50 if kind is Terrain.WALL else 220)
                village.paint_piece(page, kind, sample, options.theme)
        page.text(said["key"][name], cell.band(20, 19).inset(2, 0), Style(9.5), top=True)
