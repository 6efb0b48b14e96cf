"""What a word might be made from, by its spelling alone. The dictionary picks among these."""

from collections.abc import Iterator
from typing import NamedTuple

from ofrenda.locales import LanguageCode

from .files import read_list
from .spelling import alternatives, rewritten, spelling


class Guess(NamedTuple):
    base: str
    stem: str  # the letters that word and base share
    affix: str
    kind: str


class Affixes:
    def __init__(self, code: LanguageCode) -> None:
        self._stems = spelling(code).stems
        self._rules: dict[str, list[tuple[str, list[str]]]] = {}
        for heading, affixes in read_list(code, "affixes.txt").items():
            kind, *endings = heading.split()
            for affix in affixes:
                self._rules.setdefault(affix, []).append((kind, [e.strip("_") for e in endings]))

    def guesses(self, word: str) -> Iterator[Guess]:
        """For a folded word: by suffix, the longest stems first, and then by prefix."""
        yield from self._by_suffix("", word)
        for cut in range(1, len(word) - 2):
            prefix, rest = word[:cut], word[cut:]
            if rules := self._rules.get(f"{prefix}-"):
                yield from (Guess(rest, rest, f"{prefix}-", kind) for kind, _ in rules)
                yield from self._by_suffix(prefix, rest)

    def _by_suffix(self, prefix: str, word: str) -> Iterator[Guess]:
        for cut in range(len(word) - 1, 1, -1):
            stem, suffix = word[:cut], word[cut:]
            affix = f"{prefix}-{suffix}"
            for kind, endings in self._rules.get(affix, ()):
                bases = (base for end in endings for base in self._bases(stem, suffix, end))
                yield from (Guess(base, stem, affix, kind) for base in bases if base != word)

    def _bases(self, stem: str, suffix: str, ending: str) -> Iterator[str]:
        joint = rewritten(f"{stem}+{suffix}={ending}", self._stems.respell)
        return (other + ending for other in alternatives(joint, self._stems.choices))
