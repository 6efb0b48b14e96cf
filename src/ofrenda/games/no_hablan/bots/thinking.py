"""The bots that play to win: `skilled`, and the gentler `casual`."""

from ofrenda.engine import Rng
from ofrenda.games.no_hablan.bots import tactics
from ofrenda.games.no_hablan.bots.chatting import chat
from ofrenda.games.no_hablan.bots.duties import duty
from ofrenda.games.no_hablan.bots.temper import Temper, in_company
from ofrenda.games.no_hablan.moves import Move
from ofrenda.games.no_hablan.view import View


class ThinkingBot:
    def __init__(self, temper: Temper) -> None:
        self._temper = temper

    def choose(self, view: View, rng: Rng) -> Move | None:
        you, temper = view.you, in_company(self._temper, view)
        if you is None:
            return None
        if you.can_wave:
            return tactics.answer_window(view, you, temper, rng)
        if move := duty(view, you, temper.gullible, rng) or chat(view, you, temper, rng):
            return move
        if you.draws or you.can_pass:
            return tactics.take_turn(view, you, temper, rng)
        return tactics.interrupt(view, you, temper)
