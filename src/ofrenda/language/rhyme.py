"""How a word ends, by sound, from its last stressed vowel on."""

import re
from collections.abc import Iterator
from functools import cache

from ofrenda.locales import LanguageCode

from .dictionary import LONGEST_WORD, Dictionary
from .files import SortedTable, data_file
from .spelling import SpeltRhyme, rewritten
from .text import fold, spell

_SHORTEST_TAIL = 3
_SHORTEST_HALVES = 7  # letters in all, since short words make a compound by chance
_LONGEST_ENDING = 8
_TWO_VOWELS = re.compile("[aeiou]{2}")


def endings(dictionary: Dictionary, word: str) -> set[str]:
    """One for each way to say the word; none if we cannot tell."""
    word = spell(word)
    if len(word) > LONGEST_WORD:
        return set()
    if not (rules := dictionary.spelling.spelt_rhyme):
        return _by_table(dictionary, word)
    word = word.rpartition("-")[2]
    spellings = [entry.spelling for entry in dictionary.entries(word)]
    if word != fold(word) or word in spellings or not spellings:
        spellings = [word]
    return {ending for spelling in spellings if (ending := _by_spelling(spelling, rules))}


def last_letters(word: str) -> list[str]:
    """The endings by which words are likened, the longest first. Good does not end like god."""
    cuts = range(max(len(word) - _LONGEST_ENDING, 0), len(word) - 1)
    return [word[cut:] for cut in cuts if not (cut and _TWO_VOWELS.match(word, cut - 1))]


def _by_table(dictionary: Dictionary, word: str) -> set[str]:
    guesses = _guesses(dictionary, fold(word).rpartition("-")[2])
    return _listed(dictionary, word) or next(filter(None, guesses), set())


def _guesses(dictionary: Dictionary, word: str) -> Iterator[set[str]]:
    """The surest first: its own sound, its stem's, its last half's, then that of similar words."""
    rules = dictionary.spelling.listed_rhyme
    yield _listed(dictionary, word)
    guesses = [guess for guess in dictionary.guesses(word) if dictionary.knows(guess.base)]
    for base, _, affix, _ in guesses:
        if sounds := rules.suffixes.get(affix):
            # Only a shorter word is guessed at in its turn, so this ends.
            stems = (_by_table if len(base) < len(word) else _listed)(dictionary, base)
            yield {stem + next(s for end, s in sounds if re.search(end, stem)) for stem in stems}
    for cut in range(2, len(word) - _SHORTEST_TAIL + 1):
        is_prefix = any(guess.affix == f"{word[:cut]}-" for guess in guesses)
        is_half = len(word) >= _SHORTEST_HALVES and dictionary.knows(word[:cut])
        is_chance = re.match(rules.chance_tail, word[cut - 1 :])
        if (is_prefix or is_half) and not is_chance and dictionary.knows(word[cut:]):
            yield _listed(dictionary, word[cut:])
    if usual := _usual_rhymes(dictionary.code):
        for ending in last_letters(word):
            yield {rhyme for _, rhyme in usual.rows(ending)}


def _listed(dictionary: Dictionary, word: str) -> set[str]:
    return {ending for entry in dictionary.entries(word) for ending in entry.rhymes}


@cache
def _usual_rhymes(code: LanguageCode) -> SortedTable | None:
    file = data_file(code, "endings.tsv.gz")
    return SortedTable(file) if file.is_file() else None


def _by_spelling(word: str, rules: SpeltRhyme) -> str:
    stress_falls_early = re.search(rules.stressed_early, word)
    word = rewritten(word, rules.sounds)
    syllables = list(re.finditer(rules.syllable, word))
    if not syllables or not word.isalpha():
        return ""
    marked = [vowel for vowel in syllables if not vowel[0].isascii()]
    if marked and not re.search(rules.ignores_accent, word):
        stressed = marked[-1]
    else:
        stressed = syllables[-2:][0] if stress_falls_early else syllables[-1]
    return fold(word[stressed.start() :])
