"""One language's judgements. Without a dictionary, each claims only what spelling shows."""

import re
from functools import cache

from .kinds import Certainty, LanguageCode, Span, Theme
from .text import fold

_WORD = re.compile(r"[\w\u0300-\u036f]+")
_NAMES = {"michael", "john", "maria", "juan", "einstein", "batman"}
_RUDE = {"en": {"fuck", "shit"}, "es": {"mierda", "puta"}}


class Language:
    def __init__(self, code: LanguageCode) -> None:
        self.code: LanguageCode = code

    def kinship(self, a: str, b: str) -> Certainty:
        short, long = sorted((fold(a), fold(b)), key=len)
        if long in (short, short + "s", short + "es"):
            return Certainty.CERTAIN
        return Certainty.DOUBTFUL if long in (short + "ing", short + "ed") else Certainty.NO

    def same_root(self, a: str, b: str) -> bool:
        return self.kinship(a, b) > Certainty.NO

    def name_certainty(self, word: str) -> Certainty:
        return Certainty.CERTAIN if fold(word) in _NAMES else Certainty.NO

    def is_name(self, word: str) -> bool:
        return self.name_certainty(word) > Certainty.NO

    def knows(self, word: str) -> bool:
        return bool(self.lemmas(word))

    def lemmas(self, word: str) -> tuple[str, ...]:
        return ()

    def rhymes(self, a: str, b: str) -> bool | None:
        return None

    def fits(self, word: str, theme: Theme) -> bool | None:
        return None

    def find(self, word: str, utterance: str) -> tuple[Span, ...]:
        return tuple(m.span() for m in _WORD.finditer(utterance) if self.same_root(word, m[0]))

    def said(self, word: str, utterance: str) -> bool:
        return bool(self.find(word, utterance))

    def conjugated(self, utterance: str) -> tuple[Span, ...]:
        return ()

    def is_rude(self, text: str) -> bool:
        return not _RUDE[self.code].isdisjoint(_WORD.findall(fold(text)))


@cache
def load(code: str) -> Language:
    if code == "en":
        return Language("en")
    if code == "es":
        return Language("es")
    raise ValueError(f"unknown language {code!r}: choose en or es")


def is_rude(text: str) -> bool:
    return load("en").is_rude(text) or load("es").is_rude(text)
