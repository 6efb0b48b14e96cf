"""Chance, keyed so that the same key always gives the same draws."""

import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

T = TypeVar("T")


class Rng:
    def __init__(self, *key: int | str) -> None:
        self._key = key

    @cached_property
    def _source(self) -> random.Random:
        # Most steps draw nothing, so seeding waits for the first draw. A text seed is hashed
        # with SHA-512: one step's draws say nothing about the next step's.
        return random.Random(repr(self._key))

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        return self._source.random()

    def chance(self, probability: float) -> bool:
        return self._source.random() < probability

    def below(self, bound: int) -> int:
        return self._source.randrange(bound)

    def between(self, low: int, high: int) -> int:
        """Both ends included: a die is `between(1, 6)`."""
        return self._source.randint(low, high)

    def choice(self, items: Sequence[T]) -> T:
        return self._source.choice(items)

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        return self._source.choices(items, weights)[0]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        self._source.shuffle(pile)
        return tuple(pile)
