"""Words at a table that speaks more than one language."""

from itertools import permutations

from ofrenda.locales import LANGUAGES, LanguageCode

from .chat import CLAUSE_END
from .kinds import Certainty, Span
from .language import Language, load


def languages_of(word: str) -> tuple[LanguageCode, ...]:
    """Those whose speakers would call it theirs: both for "pan", and none for a name."""
    return tuple(code for code in LANGUAGES if load(code).has(word))


def is_meant_in(code: LanguageCode, text: str, span: Span) -> bool:
    """Whether this stretch of a line is in that language. The "once" of "once more" is no eleven.

    A word that means one thing in each goes with the rest of its clause, and alone it is in both.
    """
    start, end = span
    word, ours = text[start:end], load(code)
    clause = CLAUSE_END.split(text[:start])[-1] + word + CLAUSE_END.split(text[end:])[0]
    rivals = [other for other in ours.others if other.has(word) and not _is_lent(word, ours, other)]
    if not rivals:
        return True
    # A real word of one language is no short form in another, unless the clause says so.
    if not ours.knows(word) and any(other.knows(word) for other in rivals):
        return any(other.is_foreign(clause) for other in rivals)
    return ours.has(word) and not ours.is_foreign(clause)


def _is_lent(word: str, lender: Language, borrower: Language) -> bool:
    """An English amigo is a Spanish one, but an English pan is no bread."""
    if meanings := borrower.glosses(word, lender.code):
        return any(lender.same_root(word, meaning) for meaning in meanings)
    return bool(lender.glosses(word, borrower.code)) and not borrower.is_filler(word)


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
