"""A worker's job: play a range of a plan's games, and hand back their sums."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ofrenda.engine import Outcome
from ofrenda.lab.errors import LabError, one_line
from ofrenda.lab.plan import ASIDE_GAMES, Plan
from ofrenda.lab.playout import STEP_LIMIT, Turn
from ofrenda.lab.statistics import Key, Tally
from ofrenda.lab.studies import study_of
from ofrenda.lab.variants import Variant

KEPT_FAILURES = 3

Figures: TypeAlias = dict[Key, float]


class Failure(NamedTuple):
    number: int
    reason: str
    command: str
    """Replays it."""


class Batch(NamedTuple):
    tallies: tuple[Tally, ...]
    """For each variant, and then each aside."""
    games: int = 0
    errors: int = 0
    failures: tuple[Failure, ...] = ()
    """The earliest few, whether errors or games that never ended."""
    seconds: float = 0.0

    @classmethod
    def empty(cls, plan: Plan) -> "Batch":
        return cls(tuple(Tally() for _ in plan.variants + plan.asides))

    def plus(self, other: "Batch") -> "Batch":
        return Batch(
            tuple(map(Tally.plus, self.tallies, other.tallies)),
            self.games + other.games,
            self.errors + other.errors,
            tuple(sorted(self.failures + other.failures)[:KEPT_FAILURES]),
            self.seconds + other.seconds,
        )


class _Played(NamedTuple):
    outcome: Outcome | None
    error: str | None = None


def play_batch(plan: Plan, numbers: range) -> Batch:
    began = time.perf_counter()
    tallies, errors = Batch.empty(plan).tallies, 0
    failures: list[Failure] = []
    for number in numbers:
        variants = plan.variants + (plan.asides if number < ASIDE_GAMES else ())
        first: Figures = {}
        for variant, tally in zip(variants, tallies, strict=False):
            outcome, error = _play(plan, variant, number, tally)
            figures = _record(plan, outcome, tally)
            if variant is variants[0]:
                first = figures
            else:
                _compare(figures, first, tally)
            errors += error is not None
            if outcome is None and len(failures) < KEPT_FAILURES:
                reason = error or f"it was not over after {STEP_LIMIT:,} steps"
                failures.append(_failure(plan, [variant], number, reason))
    return Batch(tallies, len(numbers), errors, tuple(failures), time.perf_counter() - began)


def fatal_game(plan: Plan, number: int) -> Batch:
    """Stands in for a game that takes down every worker that plays it."""
    tallies = Batch.empty(plan).tallies
    for tally in tallies[: len(plan.variants)]:
        _record(plan, None, tally)
    failure = _failure(plan, plan.variants, number, "it kills the process that plays it")
    return Batch(tallies, 1, 1, (failure,))


def _play(plan: Plan, variant: Variant, number: int, tally: Tally) -> _Played:
    turns: deque[Turn] = deque(maxlen=None if plan.detailed else 1)
    moves = 0
    try:
        for turn in plan.turns(variant, number):
            turns.append(turn)
            moves += turn.move is not None
    except LabError:
        raise
    except (Exception, SystemExit) as error:
        return _Played(None, one_line(error))
    finally:
        tally.count("moves", times=moves)
    outcome = turns[-1].match.outcome
    if outcome and plan.detailed:
        study = study_of(plan.game)
        tally.count("length", round(outcome.stats.get(study.length, moves)))
        study.observe(list(turns), tally)
    return _Played(outcome)


def _record(plan: Plan, outcome: Outcome | None, tally: Tally) -> Figures:
    tally.count("unfinished", times=outcome is None)
    figures = dict(_wins(plan.bot_by_seat, outcome.winners if outcome else ()))
    if outcome:
        figures |= {("stat", name): value for name, value in outcome.stats.items()}
    for (topic, label), value in figures.items():
        tally.add(topic, label, value)
    return figures


def _wins(bots: list[str], winners: tuple[int, ...]) -> Iterator[tuple[Key, float]]:
    for seat in range(len(bots)):
        yield ("seat", seat), seat in winners
    # One figure a game for each bot: its seats' fortunes are not independent.
    for bot in dict.fromkeys(bots):
        yield ("bot", bot), sum(bots[seat] == bot for seat in winners) / bots.count(bot)


def _compare(figures: Figures, first: Figures, tally: Tally) -> None:
    for key, value in figures.items():
        if key in first:
            tally.add("difference", key, value - first[key])


def _failure(plan: Plan, variants: Sequence[Variant], number: int, reason: str) -> Failure:
    return Failure(number, reason, plan.command(variants, "--replay", str(number)))
