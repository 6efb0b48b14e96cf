"""What a word might be made from, by its spelling alone. The dictionary picks among these."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ofrenda.locales import LanguageCode

from .files import data_file, read_list

_BROKEN = {"e": "ie", "o": "ue"}
_MENDED = {"ie": "e", "ue": "o"}
_LAST_VOWEL = re.compile(r"(ie|ue|e|o)(?=[^aeiou]+$)")
_SPELLINGS = (("qu", "c"), ("gu", "g"), ("c", "z"))


class Guess(NamedTuple):
    base: str
    stem: str  # the letters that word and base share
    affix: str
    kind: str


class Affixes:
    def __init__(self, code: LanguageCode) -> None:
        self._stems = _english_stems if code == "en" else _spanish_stems
        self._rules: dict[str, list[tuple[str, list[str]]]] = {}
        for heading, affixes in read_list(data_file(code, "affixes.txt")).items():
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
                bases = (s + end for end in endings for s in self._stems(stem, suffix, end))
                yield from (Guess(base, stem, affix, kind) for base in bases if base != word)


def _english_stems(stem: str, suffix: str, ending: str) -> Iterator[str]:
    before_vowel = suffix[:1] in tuple("aeiouy")
    if ending:
        yield stem
        return
    if before_vowel:
        yield stem + "e"
    # Hoping is not from hop, which would double its p.
    if not (before_vowel and re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", stem)):
        yield stem
    if before_vowel and stem[-1] == stem[-2]:
        yield stem[:-1]
    if stem[-1] == "i":
        yield stem[:-1] + "y"


def _spanish_stems(stem: str, suffix: str, ending: str) -> Iterator[str]:
    soft_before, soft_after = suffix[:1] in ("e", "i"), ending[:1] in ("e", "i")
    for soft, hard in _SPELLINGS:
        if soft_before and not soft_after and stem.endswith(soft):
            stem = stem.removesuffix(soft) + hard
            break
        if soft_after and not soft_before and stem.endswith(hard):
            stem = stem.removesuffix(hard) + soft
            break
    yield stem
    # Stress breaks a vowel in two: puerta and portero, volar and vuelo.
    changes = _MENDED if len(suffix) == 1 and ending in ("ar", "er", "ir") else _BROKEN
    vowel = _LAST_VOWEL.search(stem)
    if vowel and vowel[0] in changes and (len(suffix) > 1 or changes is _MENDED):
        yield stem[: vowel.start()] + changes[vowel[0]] + stem[vowel.end() :]
