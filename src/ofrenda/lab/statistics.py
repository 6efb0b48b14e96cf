"""Means with 95% intervals, in constant memory, and the same in whatever order games arrive."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from ofrenda.engine import Record

_Z95 = 1.959964
_ONE_VALUE = 9.68
"""One normal value x lies within this many times |x| of its mean, at least 95 times in 100."""
_UNIT = 1 << 80
"""Sums are kept as whole multiples of 1/_UNIT. Sums of floats would depend on their order."""

Key: TypeAlias = tuple[str, Any]
"""A topic, and a label within it."""


class Estimate(Record, frozen=True):
    mean: float
    low: float
    high: float


class Mean(NamedTuple):
    size: int = 0
    total: int = 0
    squares: int = 0
    is_share: bool = True
    """Every value lay from 0 to 1."""

    @classmethod
    def of(cls, value: float) -> "Mean":
        units = round(value * _UNIT)
        return cls(1, units, units * units, 0 <= value <= 1)

    def plus(self, other: "Mean") -> "Mean":
        return Mean(
            self.size + other.size,
            self.total + other.total,
            self.squares + other.squares,
            self.is_share and other.is_share,
        )

    @property
    def mean(self) -> float:
        return self.total / (self.size * _UNIT) if self.size else 0.0

    def estimate(self) -> Estimate:
        if not (self.is_share and self.size):
            return self.student()
        if self.squares == self.total * _UNIT:  # So every value was 0 or 1.
            return self._wilson()
        loose = self.student() if self.size > 1 else Estimate(self.mean, 0, 1)
        return Estimate(loose.mean, max(loose.low, 0.0), min(loose.high, 1.0))

    def student(self) -> Estimate:
        size, mean = self.size, self.mean
        if size < 2:
            margin = _ONE_VALUE * abs(mean)
            return Estimate(mean, mean - margin, mean + margin)
        variance = (size * self.squares - self.total**2) / (size * (size - 1) * _UNIT**2)
        margin = _t95(size - 1) * math.sqrt(variance / size)
        return Estimate(mean, mean - margin, mean + margin)

    def change(self, most: float) -> Estimate:
        """For differences between paired games, none of which can be larger than `most`."""
        found = self.student()
        if found.low == found.high:
            # Every game changed alike, which shows no spread. This share of other games might
            # yet go the opposite way, so under six games prove nothing, as in a sign test.
            size = abs(found.mean)
            margin = (size + (size if most == math.inf else most)) * (1 - 0.025 ** (1 / self.size))
            found = Estimate(found.mean, found.mean - margin, found.mean + margin)
        return Estimate(found.mean, max(found.low, -most), min(found.high, most))

    def _wilson(self) -> Estimate:
        """Stays between 0 and 1, and has a width even when every game went the same way."""
        share, pull = self.mean, _Z95**2 / self.size
        centre = (share + pull / 2) / (1 + pull)
        margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        low = centre - margin if share > 0 else 0.0
        return Estimate(share, low, centre + margin if share < 1 else 1.0)


def _t95(freedom: int) -> float:
    """Student's t, by Fisher's series, which is within 1% from two degrees of freedom up."""
    if freedom == 1:
        return 12.706
    return _Z95 + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.59 / freedom**4


@dataclass
class Tally:
    """What some games came to. It grows with the number of labels, not with the games."""

    means: dict[Key, Mean] = field(default_factory=dict)
    counts: Counter[Key] = field(default_factory=Counter)

    def add(self, topic: str, label: Any, value: float) -> None:
        before, one = self.means.get((topic, label)), Mean.of(value)
        self.means[topic, label] = before.plus(one) if before else one

    def count(self, topic: str, label: Any = None, times: int = 1) -> None:
        self.counts[topic, label] += times

    def plus(self, other: "Tally") -> "Tally":
        means, counts = dict(self.means), self.counts.copy()
        for key, mean in other.means.items():
            means[key] = means[key].plus(mean) if key in means else mean
        counts.update(other.counts)
        return Tally(means, counts)

    def means_of(self, topic: str) -> dict[Any, Mean]:
        return {label: mean for (about, label), mean in self.means.items() if about == topic}

    def estimates(self, topic: str) -> dict[Any, Estimate]:
        return {label: mean.estimate() for label, mean in self.means_of(topic).items()}

    def counts_of(self, topic: str) -> dict[Any, int]:
        return {label: times for (about, label), times in self.counts.items() if about == topic}

    def total(self, topic: str) -> int:
        return self.counts[topic, None]
