"""One playing of a game, step by step."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec.structs import replace

from ofrenda.engine.game import Game, is_for_children
from ofrenda.engine.rng import Rng
from ofrenda.engine.values import IllegalMove, Outcome, Player, Record, Seat, Setup, Step, Tagged
from ofrenda.engine.waits import Wait


class MatchCode(StrEnum):
    SEAT_COUNT = auto()
    TOO_FEW_CARDS = auto()
    GAME_OVER = auto()
    TOO_LATE = auto()


class Match(NamedTuple):
    """Immutable: each step gives the next match, so one that cannot be stored is just dropped."""

    game: Game
    seed: str
    number: int
    state: Any
    events: tuple[Tagged, ...] = ()
    """Of the step that led here."""

    @classmethod
    def start(cls, game: Game, options: Record, setup: Setup, seed: str) -> "Match":
        if len(setup.players) not in game.seats:
            raise IllegalMove(MatchCode.SEAT_COUNT, least=game.seats[0], most=game.seats[-1])
        if setup.deck and is_for_children(options):
            setup = replace(setup, deck=setup.deck.for_children())
        if game.deck and setup.deck and not setup.deck.mixed:
            cards, seats = len(setup.deck.cards), len(setup.players)
            if lacking := game.deck.lacking(cards, options, seats, setup.share.count):
                raise IllegalMove(MatchCode.TOO_FEW_CARDS, lacking=lacking)
        return cls(game, seed, 0, *game.rules.start(options, setup, Rng(seed, 0)))

    @property
    def waits(self) -> tuple[Wait, ...]:
        return self.game.rules.waits(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.rules.outcome(self.state)

    def view(self, seat: Seat | None) -> Any:
        return self.game.rules.view(self.state, seat)

    def play(self, seat: Seat, move: Tagged, wait: str | None = None) -> "Match":
        """A move that names a wait counts only while that wait is open."""
        if self.outcome is not None:
            raise IllegalMove(MatchCode.GAME_OVER)
        if wait is not None:
            self._open(wait)
        return self._after(self.game.rules.play(self.state, seat, move, self._rng()))

    def expire(self, wait: str) -> "Match":
        return self._after(self.game.rules.expire(self.state, self._open(wait), self._rng()))

    def excuse(self, wait: str) -> "Match":
        return self._after(self.game.rules.excuse(self.state, self._open(wait), self._rng()))

    def hear(
        self, speaker: Seat | None, phrase: str, candidates: tuple[Seat, ...]
    ) -> "Match | None":
        """None if the phrase changes nothing."""
        if self.game.hearing is None or self.outcome is not None:
            return None
        step = self.game.hearing.hear(self.state, speaker, phrase, candidates, self._rng())
        return None if step is None else self._after(step)

    def reseat(self, seat: Seat, player: Player) -> "Match":
        return self._after(Step(self.game.rules.reseat(self.state, seat, player)))

    def _open(self, wait_id: str) -> Wait:
        for wait in self.waits:
            if wait.id == wait_id:
                return wait
        raise IllegalMove(MatchCode.TOO_LATE)

    def _rng(self) -> Rng:
        return Rng(self.seed, self.number + 1)

    def _after(self, step: Step[Any]) -> "Match":
        return Match(self.game, self.seed, self.number + 1, *step)
