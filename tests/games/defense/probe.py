"""The tower defense's part in the suite that every game passes."""

from msgspec.structs import replace

from ofrenda.games.defense import moves
from ofrenda.games.defense.options import Options, Theme
from ofrenda.games.defense.tuning import Preset

OPTIONS = [
    Options(map=1, set_size=10, cards=3),
    Options(Preset.STORM, Theme.SHIP, heroes=5, tough=True, tens=True, cards=5),
]


def offered(view):
    for offer in view.offers:
        yield from (moves.EndTurn(offer.hero), moves.EndTurn())
        yield from (moves.Shoot(offer.hero, target.monster) for target in offer.targets[:2])
        if offer.can_move:
            yield moves.Go(offer.hero, (view.round * 700 % 3600, 1800), walk=view.round % 2 == 0)
        if offer.can_move and view.monsters:
            yield from (moves.Meet(offer.hero, view.monsters[0].id), moves.Send(offer.hero, (0, 0)))
        if offer.aim is not None:
            yield moves.Aim(offer.hero, offer.aim)
        if offer.can_watch:
            yield moves.EndTurn(offer.hero, watch=True)
        if offer.can_take_back:
            yield moves.TakeBack(offer.hero)


def redeal(table, seat, rng):
    return replace(table, deck=rng.shuffled(table.deck))
