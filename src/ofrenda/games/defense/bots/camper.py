"""Stands by its own pile, and shoots whatever comes nearest to it."""

from ofrenda.engine import Rng
from ofrenda.games.defense import moves
from ofrenda.games.defense.board import apart, gap
from ofrenda.games.defense.bots import manners
from ofrenda.games.defense.figures import Doing
from ofrenda.games.defense.view import View


class CamperBot:
    def choose(self, view: View, rng: Rng) -> moves.Move | None:
        if reply := manners.reply(view, stays_home=True):
            return reply
        if not view.offers:
            return None
        offer = view.offers[0]
        hero = view.heroes[offer.hero]
        mine = (pile for pile in view.piles if pile.hero == offer.hero)
        home = max(mine, key=lambda pile: (pile.offerings > 0, -gap(pile.at, hero.at))).at
        if hero.doing is Doing.READY and gap(hero.at, home) > 2 * view.combat.adjacent:
            return moves.Go(offer.hero, home)
        targets, _ = manners.unclaimed(view, offer)
        if not targets:
            return moves.EndTurn(offer.hero)
        places = {monster.id: monster.at for monster in view.monsters}
        target = min(targets, key=lambda t: (t.need, apart(places[t.monster], home)))
        return moves.Shoot(offer.hero, target.monster)
