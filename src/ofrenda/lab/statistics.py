"""Running means with their 95% intervals, in constant memory."""

import math
from dataclasses import dataclass

from ofrenda.engine import Record

_Z95 = 1.96


class Estimate(Record, frozen=True):
    mean: float
    low: float
    high: float


@dataclass
class Mean:
    count: int = 0
    mean: float = 0.0
    _squares: float = 0.0

    def add(self, value: float) -> None:
        # Welford's method: no cancellation, however many games are added.
        self.count += 1
        shift = value - self.mean
        self.mean += shift / self.count
        self._squares += shift * (value - self.mean)

    def estimate(self) -> Estimate:
        variance = self._squares / (self.count - 1) if self.count > 1 else 0.0
        margin = _Z95 * math.sqrt(variance / self.count)
        return Estimate(self.mean, self.mean - margin, self.mean + margin)
