"""What a typed word stands for, where it is short (thx), joined (don't) or misspelt (kiero)."""

import re
from collections.abc import Iterable, Iterator

from .dictionary import Dictionary
from .disguises import LONG_RUN, Token, unmask
from .short_forms import Phrase, short_forms
from .text import fold

CLAUSE_END = re.compile(r"[.,;:!?¿¡]")

_CONTEXT = 40
_RESPELT = range(3, 16)
_SHORTEST_SLIP = 4
_MOST_GUESSES = 2
_BETWEEN_CONSONANTS = re.compile("(?<=[^aeiou])(?=[^aeiou])")
_JOINED_BEFORE = re.compile(r"\w[-./:_]$")
_JOINED_AFTER = re.compile(r"[-./:_]\w")


def expansions(dictionary: Dictionary, token: Token, text: str) -> list[Phrase]:
    """The words that a short form stands for in its place in the line."""
    forms = short_forms(dictionary.code)
    spellings = (LONG_RUN.sub(r"\1\1\1", fold(spelling)) for spelling in token.spellings)
    listed = [spelling for spelling in spellings if forms.has(spelling)]
    written = token.spellings[0]
    # "Oí" has its accent, so it was not typed in haste.
    if not listed or (written != fold(written) and dictionary.knows(written)):
        return []
    before = unmask(text[max(token.start - _CONTEXT, 0) : token.start])[0]
    after = unmask(text[token.end : token.end + _CONTEXT])[0]
    # The letters of "u-turn" and "ok:D" are only letters.
    is_letter = token.end - token.start == 1 and text[token.start].isalpha()
    if is_letter and (_JOINED_BEFORE.search(before) or _JOINED_AFTER.match(after)):
        return []
    clause = CLAUSE_END.split(before)[-1].lstrip()
    return [phrase for form in listed for phrase in forms.between(clause, form, after)]


def respellings(dictionary: Dictionary, word: str) -> list[str]:
    """The known words that an unknown one sounds like, or is one slip of the thumb from."""
    key = fold(word)
    if len(key) not in _RESPELT or not key.isalpha() or _is_meant(dictionary, word):
        return []
    once = set(_by_ear(dictionary, [key]))
    for guesses in (once, _slips(key), _by_ear(dictionary, once)):
        if known := sorted(set(filter(dictionary.knows, guesses))):
            return known
    known = sorted(set(filter(dictionary.knows, _with_a_vowel(key))))
    return known if len(known) <= _MOST_GUESSES else []


def _is_meant(dictionary: Dictionary, word: str) -> bool:
    """A word, a plain name or a place, or some other proper noun with its capital."""
    entries = dictionary.entries(word)
    return dictionary.is_settled(word) or any(e.themes or word.istitle() for e in entries)


def is_proper_noun(text: str, start: int, end: int) -> bool:
    """It has a capital, and not only because it starts a sentence."""
    word = text[start:end]
    return (
        len(word) > 1
        and word.istitle()
        and text[max(start - _CONTEXT, 0) : start].rstrip()[-1:] not in ".!?¿¡"
    )


def _by_ear(dictionary: Dictionary, words: Iterable[str]) -> Iterator[str]:
    for word in words:
        for pattern, letters in dictionary.spelling.by_ear:
            for found in re.finditer(pattern, word):
                yield word[: found.start()] + letters + word[found.end() :]


def _slips(word: str) -> Iterator[str]:
    """Two letters swapped, or a double one typed once."""
    for at in range(1, len(word)) if len(word) >= _SHORTEST_SLIP else ():
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]
        yield word[:at] + word[at] + word[at:]


def _with_a_vowel(word: str) -> Iterator[str]:
    """One that was left out between two consonants, as in "tiens"."""
    for gap in _BETWEEN_CONSONANTS.finditer(word) if len(word) >= _SHORTEST_SLIP else ():
        yield from (word[: gap.start()] + vowel + word[gap.start() :] for vowel in "aeiou")
