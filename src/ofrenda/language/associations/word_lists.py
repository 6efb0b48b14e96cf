"""The association lists of one language, and the table that ties rarer words to them."""

from collections import defaultdict
from functools import cache, cached_property

from ofrenda.language.files import data_file, read_text
from ofrenda.language.text import fold, spell
from ofrenda.locales import LanguageCode

Weights = dict[str, float]
"""Words, each with its strength."""


class Lists:
    """Every file is read when it is first needed. A line is a cue, then its answers."""

    def __init__(self, code: LanguageCode) -> None:
        self._code: LanguageCode = code

    @cached_property
    def answers(self) -> dict[str, list[str]]:
        """What each cue brings to mind, best first."""
        pages = sorted(data_file(self._code, "associations").iterdir(), key=lambda page: page.name)
        rows = (line.split() for page in pages for line in page.read_text("utf-8").splitlines())
        return {row[0]: row[1:] for row in rows if row}

    @cached_property
    def askers(self) -> dict[str, Weights]:
        """The lists backwards: the cues that bring each word to mind, and how strongly."""
        askers: defaultdict[str, Weights] = defaultdict(dict)
        for cue, answers in self.answers.items():
            for rank, answer in enumerate(answers, start=1):
                askers[answer][cue] = 1 / rank
        return dict(askers)

    @cached_property
    def popular(self) -> list[str]:
        """Every word of the lists, starting with those that come to mind most often."""
        return sorted(self.answers | self.askers, key=lambda word: -self.popularity(word))

    def ties(self, word: str, backwards: float) -> Weights:
        """A word's answers and, weighed by `backwards`, the cues that it is an answer to."""
        found = {answer: 1 / rank for rank, answer in enumerate(self.answers.get(word, ()), 1)}
        for asker, strength in self.askers.get(word, {}).items():
            found[asker] = found.get(asker, 0) + backwards * strength
        return found

    def popularity(self, word: str) -> int:
        return len(self.askers.get(word, ()))

    def spelling(self, word: str) -> str | None:
        """The word as the lists spell it, whatever its case and accents."""
        lower = spell(word)
        if lower in self.answers or lower in self.askers:
            return lower
        folded = fold(word)
        if folded in self.answers or folded in self.askers:
            return folded
        return self._accented.get(folded)

    def neighbours(self, word: str) -> list[str]:
        """The cues nearest in meaning to a word that has no list, nearest first."""
        return self._neighbours.get(fold(word), "").split()

    @cached_property
    def _accented(self) -> dict[str, str]:
        return {fold(word): word for word in self.askers | self.answers if not word.isascii()}

    @cached_property
    def _neighbours(self) -> dict[str, str]:
        lines = read_text(self._code, "neighbours.txt").splitlines()
        return dict(line.split(" ", 1) for line in lines if not line.startswith("#"))


@cache
def lists(code: LanguageCode) -> Lists:
    return Lists(code)
