"""The tower defense: a village at full size, its figures, its cards and rulers."""

from functools import partial

from ofrenda.games.defense.options import Options
from ofrenda.games.defense.tuning import HEROES, Combat, shipped
from ofrenda.games.defense.village.generate import generate
from ofrenda.printing.games.defense import figures, pieces, rulers, set_up, village
from ofrenda.printing.games.defense.rulers import inches
from ofrenda.printing.kit import Kit
from ofrenda.printing.order import Order
from ofrenda.printing.sheets import SMALL_CARDS, Part, part

_USUAL_MAP = 1


def kit(order: Order) -> Kit:
    said = order.words
    options: Options = order.options
    tuning = options.tuning or shipped()
    place = generate(options.map or _USUAL_MAP)
    sets = [options.night(heroes).set_size for heroes in HEROES]
    guides = (set_up.table, set_up.terrain)
    numbers = _numbers(tuning.combat, said["band"])
    reference = partial(set_up.reference, said, options, place, numbers)
    parts = [
        Part("reference", said["reference"], 1, [reference], on_request=True),
        Part("set-up", said["set_up"], 1, [partial(side, said, options, place) for side in guides]),
        part(said, "rulers", rulers.GRID, rulers.rulers(said, tuning.combat)),
        part(said, "tokens", pieces.TOKENS, pieces.tokens(options.theme, sets, tuning)),
        part(said, "cards", SMALL_CARDS, pieces.cards(said, options.theme, tuning.combat)),
        part(said, "map", village.TILES, village.tiles(said, place, options.theme)),
    ]
    return Kit(figures.hero(0), parts, numbers)


def _numbers(combat: Combat, band: str) -> dict[str, object]:
    lengths = ("hero_walk", "hero_run", "monster_walk", "monster_run", "adjacent", "rain_beyond")
    ranges = [band.format(roll=roll, reach=inches(reach)) for reach, roll in combat.ranges]
    return {
        **{name: getattr(combat, name) for name in combat.__struct_fields__},
        **{name: inches(getattr(combat, name)) for name in lengths},
        "ranges": ", ".join(ranges),
    }
