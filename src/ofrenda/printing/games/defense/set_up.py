"""One sheet on laying the table: the whole map and its key, and where everyone starts."""

from typing import Any

from ofrenda import art
from ofrenda.games.defense.board import BASE, Terrain, Village
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.tuning import HEROES, Layout, shipped
from ofrenda.printing.box import Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.front_matter import two_columns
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
    _starts(page, area.band(34, 200), said, options, place)
    page.text(_tonight(said, options), area.band(-14, 14), Style(10.5, Face.BOLD))


def reference(
    said: dict[str, Any], options: Options, place: Village, numbers: dict[str, object], page: Page
) -> None:
    """All that a table with its own miniatures needs, on one page."""
    area = page.box.middle(180, 256)
    page.text(said["title"], area.band(0, 10), _TITLE)
    whole = area.band(12, 88).strip(0, 88)
    village.paint(page, whole, place, options.theme)
    for square in whole.grid(6, 6):
        page.rect(square, stroke=SOFT, width=0.1)
    caption = f"{said['village'].format(number=place.seed)}. {said['squares']}"
    page.text(caption, area.band(101, 9).strip(0, 88), Style(8.5, colour=SOFT), top=True)
    _starts(page, area.band(10, 100).strip(-90, 90), said, options, place)
    _key(page, area.band(111, 23), said, options)
    page.text(_tonight(said, options), area.band(134, 8), Style(9, Face.BOLD))
    two_columns(page, area.band(143, 113), said["reminders"], numbers)


def _starts(page: Page, box: Box, said: dict[str, Any], options: Options, place: Village) -> None:
    """Where everyone starts, for each number of heroes."""
    tuning, scale = options.tuning or shipped(), box.width / 180
    for heroes, layout, cell in zip(HEROES, tuning.layouts, box.grid(2, 2), strict=True):
        cell, night = cell.inset(4 * scale, 2 * scale), options.night(heroes)
        heading = cell.band(0, 8 * scale)
        page.text(said["heroes"].format(count=heroes), heading, Style(15, Face.DISPLAY))
        plan = cell.band(9 * scale, cell.width * _BY_THE_CHURCH.height / _BY_THE_CHURCH.width)
        village.paint(page, plan, place, options.theme, _BY_THE_CHURCH)
        page.rect(plan, stroke=SOFT)
        _starting_places(page, plan, layout, options)
        smalls, bigs = pieces.ghouls(night.set_size, tuning.combat)
        numbers = said["numbers"].format(
            pile=layout.pile_size, cards=night.cards, size=night.set_size, smalls=smalls, bigs=bigs
        )
        page.text(numbers, cell.band(plan.height + 11 * scale, 22 * scale), Style(10), top=True)


def _tonight(said: dict[str, Any], options: Options) -> str:
    night = options.night(HEROES[0])
    notes = [
        said["settings"][options.theme],
        said["ranks"].format(ranks=", ".join(map(str, night.high_ranks))) * bool(night.high_ranks),
        said["rainy"] * night.rain,
        said["tough"] * options.tough,
    ]
    return " ".join(filter(None, notes))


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
    _key(page, area.band(211, 39), said, options)


def _key(page: Page, box: Box, said: dict[str, Any], options: Options) -> None:
    half = box.height / 2
    for (name, kinds), cell in zip(_KEY.items(), box.grid(3), strict=True):
        for kind, spot in zip(kinds, cell.band(0, half - 1.5).inset(9, 0).grid(2), strict=True):
            with page.placed(*spot.centre, spot.height / 220):
                sample = around(0, 0, 220, 50 if kind is Terrain.WALL else 220)
                village.paint_piece(page, kind, sample, options.theme)
        page.text(said["key"][name], cell.band(half, half).inset(2, 0), Style(9.5), top=True)
