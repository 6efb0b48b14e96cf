"""The map, the rulers and the tokens are true to the game's inches."""

import pytest

from ofrenda.games.defense.board import CHURCH, SOLID
from ofrenda.games.defense.options import Options, Theme
from ofrenda.games.defense.village.generate import generate
from ofrenda.printing.games.defense import figures
from tests.printing.pages import ink, middles, part_of, printed, text_of

INCH = 25.4
EDITIONS = {
    ("en", "a4"): ("Map tiles", "Rulers", (210, 297)),
    ("es", "letter"): ("Piezas del mapa", "Reglas para medir", (215.9, 279.4)),
}


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_building_s_wall_is_where_the_game_has_it_once_the_tiles_are_joined(edition):
    title, _, (width, height) = EDITIONS[edition]
    tiles = [ink(page, 3) for page in part_of(printed("defense", *edition), title)[::2]]
    assert len(tiles) == 20

    def darkness(x, y):
        (column, across), (row, down) = divmod(x, 720), divmod(y, 900)
        on_page = (width / 2 + (across - 360) * INCH / 100, height / 2 + (down - 450) * INCH / 100)
        return tiles[5 * row + column].getpixel(tuple(int(3 * mm) for mm in on_page))

    buildings = [piece.box for piece in generate(1).pieces if piece.kind in SOLID]
    assert CHURCH in buildings
    for left, top, right, bottom in buildings:
        for x, y in ((left + 3, top + 33), (right - 3, bottom - 33), (left + 33, top + 3)):
            assert darkness(x, y) > 200
        assert darkness(left + 14, top + 36) < 100


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_ruler_s_inches_are_inches(edition):
    page = part_of(printed("defense", *edition), EDITIONS[edition][1])[0]
    for near, far in (("2", "9"), ("13", "15")):
        length = middles(page, far)[0][1] - middles(page, near)[0][1]
        assert length == pytest.approx((int(far) - int(near)) * INCH, abs=0.1)


def test_the_options_choose_the_village_and_the_night():
    options = Options(map=77, theme=Theme.SHIP, rain=True, set_size=30)
    text = text_of(*part_of(printed("defense", options=options), "Laying the table"))
    for line in ("Village 77", "Sets of 30", "18 small and 3 big", "it rains", "your ship"):
        assert line in text


@pytest.mark.parametrize("theme", Theme)
def test_every_setting_has_the_scenery_that_the_map_draws(theme):
    for name in ("offering", "tree", "crop", "grave", "dome"):
        assert figures.prop(theme, name).layers
    assert {"trail", "roof", "stone", "leaflight", "front4"} <= set(figures.daylight(theme))
