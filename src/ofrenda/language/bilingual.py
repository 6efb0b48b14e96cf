"""Words at a table that speaks more than one language."""

from itertools import permutations

from ofrenda.locales import LANGUAGES, LanguageCode

from .kinds import Certainty
from .language import load


def languages_of(word: str) -> tuple[LanguageCode, ...]:
    """Those whose speakers would call it theirs: both for "pan", and none for a name."""
    return tuple(code for code in LANGUAGES if load(code).has(word))


def translate(text: str, into: LanguageCode) -> tuple[str, ...]:
    """A few glosses, best first, from whichever other language has the word."""
    found = (load(code).glosses(text, into) for code in LANGUAGES if code != into)
    return next(filter(None, found), ())


def kinship_across(word: str, earlier: str) -> Certainty:
    """Whether a word only repeats an earlier one in another language.

    Certain for "perro" after "dog". Doubtful for "perrera", and for "pan" after "bread", since
    its writer may have meant the English word.
    """
    ours, theirs = languages_of(word), languages_of(earlier)
    found = Certainty.NO
    for code, other in permutations(LANGUAGES, 2):
        if code in ours and other in theirs:
            there = _against_glosses(word, code, earlier, other)
            back = _against_glosses(earlier, other, word, code)
            if there is back is Certainty.CERTAIN and other not in ours:
                return Certainty.CERTAIN
            # "Baker" is a new word after "pan", although "panadero" would not be.
            if there or back is Certainty.CERTAIN:
                found = Certainty.DOUBTFUL
    return found


def _against_glosses(word: str, code: LanguageCode, other: str, source: LanguageCode) -> Certainty:
    first, *others = load(source).glosses(other, code) or ("",)
    repeats = any(load(code).kinship(word, gloss) is Certainty.CERTAIN for gloss in others)
    return Certainty.CERTAIN if repeats else load(code).kinship(word, first)
