"""What a word brings to mind."""

from __future__ import annotations

from collections import defaultdict
from itertools import islice
from typing import TYPE_CHECKING
from zlib import crc32

from .association_cues import cues
from .association_lists import Lists, Weights, lists
from .association_web import closeness, footing, web
from .text import fold

if TYPE_CHECKING:
    from .language import Language

__all__ = [
    "Weights", "associate", "closeness", "cues", "footing", "lists", "may_offer", "strengths", "web"
]  # fmt: skip

_ANSWERS = 10
_BACKWARDS = 0.15
_EVERYDAY_WORDS = 300


def associate(language: Language, word: str) -> list[str]:
    """Best first, and never empty. No answer is rude, or shares a root with the word."""
    strength = strengths(language, word)
    ranked = sorted(strength, key=lambda answer: -strength[answer])

    def fair(answers: list[str]) -> list[str]:
        passed = (a for a in answers if not language.same_root(word, a) and may_offer(language, a))
        return list(islice(passed, _ANSWERS))

    return fair(ranked) or fair(_guesses(lists(language.code), word))


def may_offer(language: Language, word: str) -> bool:
    return language.may_offer(word)


def strengths(language: Language, word: str) -> Weights:
    """How strongly the word brings others to mind, unfiltered. Empty if it means nothing to us."""
    known = lists(language.code)
    found: defaultdict[str, float] = defaultdict(float)
    for cue, weight in cues(language, word).items():
        if weight < 1:
            found[cue] += weight
        for answer, strength in known.ties(cue, _BACKWARDS).items():
            found[answer] += weight * strength
    return found


def _guesses(known: Lists, word: str) -> list[str]:
    """Everyday words for one that means nothing: the same ones whenever it is asked."""
    start = crc32(fold(word).encode(errors="replace")) % _EVERYDAY_WORDS
    return known.popular[start : start + 2 * _ANSWERS]
