"""When each bot at the table will act, and what it will do."""

import logging
import random
from collections.abc import Collection
from typing import NamedTuple

from ofrenda.engine import Match, Rng, Seat, Tagged
from ofrenda.server import guests, seats
from ofrenda.store.records import Evening

log = logging.getLogger(__name__)


class _Plan(NamedTuple):
    due: float
    step: int
    move: Tagged


class Bots:
    def __init__(self, tempo: float) -> None:
        self._tempo = tempo
        self._kinds: dict[Seat, str | None] = {}
        self._plans: dict[Seat, _Plan] = {}

    def seat(self, evening: Evening) -> set[Seat]:
        """Returns the seats that bots have just taken."""
        chairs = seats.sitting(evening).chairs if seats.is_playing(evening) else ()
        sitting = [(guests.find(evening, chair.guest), chair.stand_in) for chair in chairs]
        before = self._kinds
        self._kinds = {n: g.kind for n, (g, away) in enumerate(sitting) if g.is_bot or away}
        self._plans = {seat: plan for seat, plan in self._plans.items() if seat in self._kinds}
        return self._kinds.keys() - before.keys()

    def think(self, match: Match, now: float, at_once: Collection[Seat]) -> None:
        for seat in self._kinds.keys() - self._plans.keys():
            if move := self._choose(match, seat):
                moment = match.game.ponder(move) * random.uniform(0.6, 1.4) * self._tempo
                self._plans[seat] = _Plan(
                    now if seat in at_once else now + moment, match.number, move
                )

    def stop(self) -> None:
        self._plans = {}

    def next_due(self) -> tuple[float, Seat] | None:
        return min((p.due, seat) for seat, p in self._plans.items()) if self._plans else None

    def take(self, match: Match, seat: Seat) -> Tagged | None:
        """If the game has moved on while the bot pondered, it looks again."""
        plan = self._plans.pop(seat)
        return plan.move if plan.step == match.number else self._choose(match, seat)

    def _choose(self, match: Match, seat: Seat) -> Tagged | None:
        bots = match.game.bots
        bot = bots.get(self._kinds[seat] or "") or next(iter(bots.values()))
        try:
            move: Tagged | None = bot.choose(match.view(seat), Rng(match.seed, match.number, seat))
        except Exception:
            log.exception("a %s bot failed to choose", match.game.id)
            return None
        return move
