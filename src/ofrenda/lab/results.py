"""What a simulation found, and the shape that `--json` gives it."""

from math import inf
from typing import NamedTuple

from msgspec.structs import asdict

from ofrenda.engine import Record
from ofrenda.lab.batch import Batch
from ofrenda.lab.plan import Plan
from ofrenda.lab.statistics import Estimate, Key, Tally
from ofrenda.lab.variants import Variant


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


class Compared(Summary, frozen=True):
    options: dict[str, str]
    """The values of the options that were swept."""
    differences: dict[str, Estimate]
    """Each stat, less the first variant's in the game with the same seed."""


class Sweep(Record, frozen=True):
    game: str
    players: int
    games: int
    seed: int
    seconds: float
    variants: list[Compared]


class Finding(NamedTuple):
    variant: Variant
    tally: Tally

    def figures(self) -> dict[Key, Estimate]:
        """The game's own stats, then wins by seat, then wins by bot."""
        return {
            (topic, label): estimate
            for topic in ("stat", "seat", "bot")
            for label, estimate in self.tally.estimates(topic).items()
        }

    def differences(self) -> dict[Key, Estimate]:
        return {
            key: mean.change(most=inf if key[0] == "stat" else 1)
            for key, mean in self.tally.means_of("difference").items()
        }


class Results(NamedTuple):
    plan: Plan
    total: Batch
    seconds: float
    stopped: BaseException | None = None
    """What cut the run short."""

    @property
    def findings(self) -> list[Finding]:
        return list(map(Finding, self.plan.variants, self.total.tallies))

    @property
    def asides(self) -> list[Finding]:
        return list(map(Finding, self.plan.asides, self.total.tallies[len(self.plan.variants) :]))

    @property
    def moves(self) -> int:
        return sum(finding.tally.total("moves") for finding in self.findings)

    @property
    def unfinished(self) -> int:
        return sum(finding.tally.total("unfinished") for finding in self.findings)

    def summary(self) -> Summary | Sweep:
        plan, findings = self.plan, self.findings
        if len(findings) == 1:
            return self._summary(findings[0].tally)
        compared = list(map(self._compared, findings))
        return Sweep(
            plan.game_id, plan.players, self.total.games, plan.seed, self.seconds, compared
        )

    def _summary(self, tally: Tally) -> Summary:
        return Summary(
            game=self.plan.game_id,
            players=self.plan.players,
            games=self.total.games,
            seed=self.plan.seed,
            unfinished=tally.total("unfinished"),
            moves=tally.total("moves"),
            seconds=self.seconds,
            wins_by_seat=[wins.mean for wins in tally.means_of("seat").values()],
            wins_by_bot={bot: wins.mean for bot, wins in tally.means_of("bot").items()},
            stats=tally.estimates("stat"),
        )

    def _compared(self, finding: Finding) -> Compared:
        variant, differences = finding.variant, finding.differences().items()
        return Compared(
            **asdict(self._summary(finding.tally)),
            options={key: variant.settings[key] for key in variant.swept},
            differences={name: gap for (topic, name), gap in differences if topic == "stat"},
        )


def name_of(key: Key) -> str:
    topic, label = key
    if topic == "stat":
        return str(label)
    return f"wins, seat {label + 1}" if topic == "seat" else f"wins, {label}"
