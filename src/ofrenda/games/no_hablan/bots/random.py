"""Legal and thoughtless: the measure of chance, and the tests' way into every corner."""

from ofrenda.engine import Rng
from ofrenda.games.no_hablan.bots import tactics
from ofrenda.games.no_hablan.bots.chatting import chat
from ofrenda.games.no_hablan.bots.duties import duty
from ofrenda.games.no_hablan.bots.temper import CASUAL, whim
from ofrenda.games.no_hablan.moves import Draw, Move, Pass, Wave
from ofrenda.games.no_hablan.view import View

_HEEDLESS = CASUAL._replace(careless=1, gullible=1)
_INTERRUPTS = 0.3


class RandomBot:
    def choose(self, view: View, rng: Rng) -> Move | None:
        you = view.you
        if you is None:
            return None
        if move := duty(view, you, _HEEDLESS.gullible, rng) or chat(view, you, _HEEDLESS, rng):
            return move
        if you.draws:
            return Draw(rng.choice(you.draws))
        playable = [offer for offer in you.hand if offer.aims]
        if you.can_pass or you.can_wave:
            if rng.below(len(playable) + 1) == 0:
                return Pass() if you.can_pass else Wave()
        elif not playable or whim(view, you, "alert") >= _INTERRUPTS:
            return None
        offer = rng.choice(playable)
        return tactics.play(view, offer, rng.choice(offer.aims), rng)
