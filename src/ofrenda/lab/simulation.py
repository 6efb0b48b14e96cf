"""Many matches, summed up."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from typing import Literal, NamedTuple

from ofrenda.catalog import GAMES
from ofrenda.engine import Match, Outcome, Record, Rng
from ofrenda.lab.playout import bot_table, playout
from ofrenda.lab.statistics import Estimate, Mean


class Result(NamedTuple):
    moves: int
    outcome: Outcome | None


class Simulation(NamedTuple):
    game: str
    options: Record
    players: int
    games: int
    seed: int
    language: Literal["en", "es"]
    bots: tuple[str, ...]

    @property
    def bot_by_seat(self) -> list[str]:
        return list(islice(cycle(self.bots), self.players))

    def play(self, number: int) -> Result:
        """Each match has its own seed, so the figures are the same however work is spread."""
        game = GAMES[self.game]
        setup = bot_table(self.players, language=self.language)
        match = Match.start(game, self.options, setup, f"{self.seed}/{number}")
        bots = [game.bots[name] for name in self.bot_by_seat]
        moves = 0
        for turn in playout(match, bots, Rng(match.seed, "bots")):
            match = turn.match
            moves += turn.move is not None
        return Result(moves, match.outcome)


class Summary(Record, frozen=True):
    game: str
    players: int
    games: int
    seed: int
    unfinished: int
    moves: int
    seconds: float
    wins_by_seat: list[float]
    wins_by_bot: dict[str, float]
    """The share of games that a seat with this bot won."""
    stats: dict[str, Estimate]


def simulate(simulation: Simulation, jobs: int, on_game: Callable[[], None]) -> Summary:
    began = time.perf_counter()
    moves = unfinished = 0
    wins = [0] * simulation.players
    stats: defaultdict[str, Mean] = defaultdict(Mean)
    for result in _results(simulation, jobs):
        on_game()
        moves += result.moves
        if result.outcome is None:
            unfinished += 1
            continue
        for seat in result.outcome.winners:
            wins[seat] += 1
        for name, value in result.outcome.stats.items():
            stats[name].add(value)
    by_seat = [won / simulation.games for won in wins]
    by_bot: defaultdict[str, Mean] = defaultdict(Mean)
    for bot, share in zip(simulation.bot_by_seat, by_seat, strict=True):
        by_bot[bot].add(share)
    return Summary(
        game=simulation.game,
        players=simulation.players,
        games=simulation.games,
        seed=simulation.seed,
        unfinished=unfinished,
        moves=moves,
        seconds=time.perf_counter() - began,
        wins_by_seat=by_seat,
        wins_by_bot={bot: shares.mean for bot, shares in by_bot.items()},
        stats={name: mean.estimate() for name, mean in stats.items()},
    )


def _results(simulation: Simulation, jobs: int) -> Iterator[Result]:
    numbers = range(simulation.games)
    if jobs == 1:
        yield from map(simulation.play, numbers)
        return
    with ProcessPoolExecutor(jobs) as pool:
        chunk = min(50, max(1, simulation.games // (8 * jobs)))
        yield from pool.map(simulation.play, numbers, chunksize=chunk)
