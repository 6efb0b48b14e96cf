"""What a word brings to mind."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from zlib import crc32

from ofrenda.language.text import fold

from .judge import Judge
from .reading import cues
from .word_lists import Lists, Weights, lists

_ANSWERS = 10
_BACKWARDS = 0.15
_TRANSLATED = 0.5
_EVERYDAY_WORDS = 300


def associate(language: Judge, word: str) -> list[str]:
    """Best first, and never empty. No answer is rude, or shares a root with the word."""
    strength = strengths(language, word)
    ranked = sorted(strength, key=lambda answer: -strength[answer])

    def fair(answers: list[str]) -> list[str]:
        passed = (a for a in answers if not language.same_root(word, a) and language.may_offer(a))
        return list(islice(passed, _ANSWERS))

    return fair(ranked) or fair(_guesses(lists(language.code), word))


def strengths(language: Judge, word: str) -> Weights:
    """How strongly the word brings others to mind, unfiltered. Empty if it means nothing to us."""
    known = lists(language.code)
    found: defaultdict[str, float] = defaultdict(float)
    meant = cues(language, word)
    if not any(weight == 1 and cue in known.answers for cue, weight in meant.items()):
        for answer, strength in _by_translation(language, word):
            found[answer] += strength
    for cue, weight in meant.items():
        if weight < 1:
            found[cue] += weight
        for answer, strength in known.ties(cue, _BACKWARDS).items():
            found[answer] += weight * strength
    return found


def _by_translation(language: Judge, word: str) -> Iterator[tuple[str, float]]:
    """What a word with no list brings to mind in another language, put back into ours."""
    known = lists(language.code)
    for other in language.others:
        for place, gloss in enumerate(language.glosses(word, other.code), start=1):
            for answer, strength in lists(other.code).ties(gloss.lower(), _BACKWARDS).items():
                glosses = map(known.spelling, other.glosses(answer, language.code))
                if ours := next(filter(None, glosses), None):
                    yield ours, _TRANSLATED * strength / place**2


def _guesses(known: Lists, word: str) -> list[str]:
    """Everyday words for one that means nothing: the same ones whenever it is asked."""
    start = crc32(fold(word).encode(errors="replace")) % _EVERYDAY_WORDS
    return known.popular[start : start + 2 * _ANSWERS]
