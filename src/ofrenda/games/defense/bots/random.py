"""Legal and thoughtless: the measure of chance, and the tests' way into every corner."""

from ofrenda.engine import Rng
from ofrenda.games.defense import moves
from ofrenda.games.defense.board import SIDE
from ofrenda.games.defense.view import View


class RandomBot:
    def choose(self, view: View, rng: Rng) -> moves.Move | None:
        if not view.offers:
            return None
        offer = rng.choice(view.offers)
        if offer.can_take_back and rng.chance(0.1):
            return moves.TakeBack(offer.hero)
        if offer.can_move and rng.chance(0.1 if offer.can_take_back else 0.5):
            to = (rng.between(0, SIDE), rng.between(0, SIDE))
            return moves.Go(offer.hero, to, walk=rng.chance(0.5))
        if offer.targets and rng.chance(0.9):
            return moves.Shoot(offer.hero, rng.choice(offer.targets).monster)
        return moves.EndTurn(rng.choice((offer.hero, None)))
