"""How a bot treats the others: it answers their calls, and leaves people their kills."""

from ofrenda.games.defense import moves
from ofrenda.games.defense.board import apart, gap
from ofrenda.games.defense.figures import Target
from ofrenda.games.defense.talk import Plea, Response
from ofrenda.games.defense.view import Offer, View

_ENOUGH_HELP = 2


def reply(view: View, stays_home: bool = False) -> moves.Reply | None:
    """A seat answers each call once, with whichever of its heroes is best placed."""
    for plea in view.pleas:
        mine = [index for index, hero in enumerate(view.heroes) if hero.seat == view.seat]
        if mine and {plea.hero, *plea.replied}.isdisjoint(mine):
            there = view.heroes[plea.hero].at
            hero = min(
                mine, key=lambda n: (not view.heroes[n].is_up, apart(view.heroes[n].at, there))
            )
            return moves.Reply(hero, plea.hero, _response(view, hero, plea, stays_home))
    return None


def _response(view: View, index: int, plea: Plea, stays_home: bool) -> Response:
    hero, combat = view.heroes[index], view.combat
    away = apart(hero.at, view.heroes[plea.hero].at)
    thieves = {thief.monster for thief in view.thieves}
    near = [monster for monster in view.monsters if gap(monster.at, hero.at) <= combat.hero_walk]
    engaged = len(near) > combat.shots or any(monster.id in thieves for monster in near)
    if not hero.is_up:
        return Response.DOWN
    if stays_home or promised(view, index) is not None or (engaged and away > combat.hero_walk):
        return Response.BUSY
    if away > 2 * combat.hero_run:
        return Response.TOO_FAR
    return Response.COVERED if len(plea.coming) >= _ENOUGH_HELP else Response.COMING


def promised(view: View, index: int) -> int | None:
    """The hero whom this one has said that it would help."""
    return next((plea.hero for plea in view.pleas if index in plea.coming), None)


def unclaimed(view: View, offer: Offer) -> tuple[list[Target], int | None]:
    """The targets that no other person is lining up, and a hero to whom one is left."""
    claims = {c.monster: c.hero for c in view.claims if view.heroes[c.hero].seat != view.seat}
    left_to = next((claims[t.monster] for t in offer.targets if t.monster in claims), None)
    return [target for target in offer.targets if target.monster not in claims], left_to
