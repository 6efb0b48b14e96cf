"""What to simulate. A plan is all that a worker needs in order to play any of its games."""

import shlex
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from ofrenda.catalog import GAMES
from ofrenda.engine import Game, IllegalMove, Match, Rng
from ofrenda.lab.bots import make_bot
from ofrenda.lab.errors import LabError
from ofrenda.lab.playout import Turn, bot_table, playout
from ofrenda.lab.studies import study_of
from ofrenda.lab.variants import Variant, options_of, variants
from ofrenda.locales import LanguageCode

ASIDE_GAMES = 500


class Plan(NamedTuple):
    game_id: str
    players: int
    games: int
    seed: int
    language: LanguageCode
    bots: tuple[str, ...]
    variants: tuple[Variant, ...]
    """One, or in a sweep several. The rest are compared with the first."""
    detailed: bool = False
    """Gather what a report shows."""
    asides: tuple[Variant, ...] = ()
    """Played only for a report, and only in the first `ASIDE_GAMES` games."""

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]

    @property
    def bot_by_seat(self) -> list[str]:
        return list(islice(cycle(self.bots), self.players))

    def start(self, variant: Variant, number: int) -> Match:
        """Each game has its own seed, which every variant shares."""
        setup = bot_table(self.players, language=self.language)
        return Match.start(self.game, variant.options, setup, f"{self.seed}/{number}")

    def turns(self, variant: Variant, number: int) -> Iterator[Turn]:
        bots = [make_bot(self.game, name) for name in self.bot_by_seat]
        match = self.start(variant, number)
        yield Turn(match)
        yield from playout(match, bots, Rng(match.seed, "bots"))

    def command(self, variants: Iterable[Variant], *more: str) -> str:
        values: dict[str, dict[str, None]] = {}
        for variant in variants:
            for key, value in variant.settings.items():
                values.setdefault(key, {})[value] = None
        words = ["ofrenda", "simulate", self.game_id, "--players", str(self.players)]
        words += [f"--seed={self.seed}", "--language", self.language, "--bots", ",".join(self.bots)]
        for key in values:
            words += ["--option", f"{key}={','.join(values[key])}"]
        return shlex.join([*words, *more])


def make_plan(
    game: Game,
    *,
    players: int = 4,
    games: int = 100,
    seed: int = 0,
    language: LanguageCode = "en",
    bots: Iterable[str] = (),
    options: Iterable[str] = (),
    detailed: bool = False,
) -> Plan:
    """Raises LabError for whatever would make every game fail."""
    if players not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        raise LabError(f"{game.id} seats {least} to {most} players, not {players}")
    names = tuple(bots) or (next(iter(game.bots)),)
    if len(names) > players:
        raise LabError(f"there are {len(names)} bots for {players} seats")
    for name in names:
        make_bot(game, name)
    compared = variants(game, options)
    asides = _asides(game, compared) if detailed else ()
    plan = Plan(game.id, players, games, seed, language, names, compared, detailed, asides)
    for variant in compared:
        try:
            plan.start(variant, 0)
        except IllegalMove as refusal:
            raise LabError(f"{game.id} cannot start with these options: {refusal}") from refusal
    return plan


def _asides(game: Game, variants: tuple[Variant, ...]) -> tuple[Variant, ...]:
    played = [variant.options for variant in variants]
    each = (variants[0].settings | change for change in study_of(game).asides)
    asides = (Variant(settings, options_of(game, settings)) for settings in each)
    return tuple(aside for aside in asides if aside.options not in played)
