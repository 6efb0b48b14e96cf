"""How close two words are: how often short walks from each, along associations, meet."""

from collections import defaultdict
from functools import cache
from heapq import nlargest

from ofrenda.language.text import fold
from ofrenda.locales import LanguageCode

from .judge import Judge
from .reading import cues
from .word_lists import Weights, lists

_STOPS = (0.2, 0.45, 0.35)
"""The share of walks that stop after no step, one step and two."""
_LINKS = 16
_BACKWARDS = 0.35
"""If "honey" brings "bee" to mind, a walk may also go from "bee" to "honey"."""


class Web:
    def __init__(self, code: LanguageCode) -> None:
        self._lists = lists(code)
        self._links: dict[str, list[tuple[str, float]]] = {}

    def step(self, walkers: Weights) -> Weights:
        moved: defaultdict[str, float] = defaultdict(float)
        for word, share in walkers.items():
            for other, chance in self._links.get(word) or self._link(word):
                moved[other] += share * chance
        return moved

    def aura(self, start: Weights) -> Weights:
        """Where walks from these words end."""
        total = sum(start.values())
        walkers = {word: weight / total for word, weight in start.items()}
        ends: defaultdict[str, float] = defaultdict(float)
        for steps, stop in enumerate(_STOPS):
            walkers = self.step(walkers) if steps else walkers
            for word, share in walkers.items():
                ends[word] += stop * share
        return dict(ends)

    def closeness(self, one: Weights, other: Weights) -> float:
        """Of two auras: about 1 for words picked at random, and hundreds for "bee" and "honey"."""
        small, large = sorted((one, other), key=len)
        met = (small[w] * large[w] / self.traffic(w) for w in small if w in large)
        return sum(met) * len(self._lists.answers)

    def traffic(self, word: str) -> float:
        """1 for the average word. Walks meet at "big" or "water" by chance."""
        return (self._lists.popularity(word) + 6) / 12

    def _link(self, word: str) -> list[tuple[str, float]]:
        ties = self._lists.ties(word, _BACKWARDS)
        strongest = nlargest(_LINKS, ties, key=ties.__getitem__)
        total = sum(ties[other] for other in strongest)
        links = [(other, ties[other] / total) for other in strongest]
        if links:  # what players make up is not kept, so memory is bounded by the lists
            self._links[word] = links
        return links


@cache
def web(code: LanguageCode) -> Web:
    return Web(code)


def footing(language: Judge, word: str) -> Weights:
    """Where a word's walks start. The word itself counts, even if the lists lack it."""
    found = cues(language, word)
    if not found or max(found.values()) < 1:
        found = {fold(word): 1.0} | found
    total = sum(found.values())
    return {cue: weight / total for cue, weight in found.items()}


def closeness(language: Judge, one: str, other: str) -> float:
    walks = web(language.code)
    return walks.closeness(walks.aura(footing(language, one)), walks.aura(footing(language, other)))
