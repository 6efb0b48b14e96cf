"""How a word ends, by sound, from its last stressed vowel on."""

import re
from collections.abc import Iterator
from functools import cache

from .dictionary import LONGEST_WORD, Dictionary
from .files import SortedTable, data_file
from .text import fold, spell

_SHORTEST_TAIL = 3
_SHORTEST_HALVES = 7  # letters in all, since short words make a compound by chance
_CHANCE_TAIL = re.compile(r"..ing$|(.)\1..$")  # glamping has no ping in it, nor glutton a ton
_LONGEST_ENDING = 8
_TWO_VOWELS = re.compile("[aeiou]{2}")

# Suffixes that leave the stress alone, and their sounds after each way that a stem may end.
_PLURAL = (("(?:[sz]|[cszj]h)$", "ahz"), ("(?:[ptkf]|th)$", "s"), ("", "z"))
_SUFFIX_SOUNDS = {
    "-s": _PLURAL,
    "-es": _PLURAL,
    "-ed": (("[td]$", "ahd"), ("(?:[pkfs]|[cst]h)$", "t"), ("", "d")),
    "-ing": (("", "ihng"),),
    "-er": (("", "er"),),
    "-est": (("", "ahst"),),
    "-y": (("", "iy"),),
    "-ly": (("l$", "iy"), ("", "liy")),
    "-ish": (("", "ahsh"),),
    "-ful": (("", "fahl"),),
    "-less": (("", "lahs"),),
    "-ness": (("", "nahs"),),
    **dict.fromkeys(("-our", "-re", "-ise"), (("", ""),)),  # British spellings
}

# Spellings of one sound, as most Spanish speakers say them. Capitals are not rewritten again.
_SPANISH_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ch", "C"),
        ("h", ""),
        ("g(?=[eiéí])", "j"),
        ("gu(?=[eiéí])", "g"),
        ("z|c(?=[eiéí])", "s"),
        ("qu|c", "k"),
        ("x", "ks"),
        ("v", "b"),
        ("[üw]", "u"),
        ("y(?![aeiouáéíóú])", "I"),
        ("ll", "y"),
    )
]
# The vowel that carries a syllable: i and u glide when they lean on another vowel.
_SYLLABLE = re.compile(r"[aeoáéíóú]|(?<![aeoáéó])[iu](?![aeiouáéíóú])")


def endings(dictionary: Dictionary, word: str) -> set[str]:
    """One for each way to say the word; none if we cannot tell."""
    word = spell(word)
    if len(word) > LONGEST_WORD:
        return set()
    if dictionary.code == "en":
        return _english(dictionary, word)
    word = word.rpartition("-")[2]
    spellings = [entry.spelling for entry in dictionary.entries(word)]
    if word != fold(word) or word in spellings or not spellings:
        spellings = [word]
    return {ending for spelling in spellings if (ending := _spanish(spelling))}


def last_letters(word: str) -> list[str]:
    """The endings by which words are likened, the longest first. Good does not end like god."""
    cuts = range(max(len(word) - _LONGEST_ENDING, 0), len(word) - 1)
    return [word[cut:] for cut in cuts if not (cut and _TWO_VOWELS.match(word, cut - 1))]


def _english(dictionary: Dictionary, word: str) -> set[str]:
    guesses = _english_guesses(dictionary, fold(word).rpartition("-")[2])
    return _listed(dictionary, word) or next(filter(None, guesses), set())


def _english_guesses(dictionary: Dictionary, word: str) -> Iterator[set[str]]:
    """The surest first: its own sound, its stem's, its last half's, then that of similar words."""
    yield _listed(dictionary, word)
    guesses = [guess for guess in dictionary.guesses(word) if dictionary.knows(guess.base)]
    for base, _, affix, _ in guesses:
        if sounds := _SUFFIX_SOUNDS.get(affix):
            # Only a shorter word is guessed at in its turn, so this ends.
            stems = (_english if len(base) < len(word) else _listed)(dictionary, base)
            yield {stem + next(s for end, s in sounds if re.search(end, stem)) for stem in stems}
    for cut in range(2, len(word) - _SHORTEST_TAIL + 1):
        is_prefix = any(guess.affix == f"{word[:cut]}-" for guess in guesses)
        is_half = len(word) >= _SHORTEST_HALVES and dictionary.knows(word[:cut])
        is_chance = _CHANCE_TAIL.match(word, cut - 1)
        if (is_prefix or is_half) and not is_chance and dictionary.knows(word[cut:]):
            yield _listed(dictionary, word[cut:])
    for ending in last_letters(word):
        yield {rhyme for _, rhyme in _usual_rhymes().rows(ending)}


def _listed(dictionary: Dictionary, word: str) -> set[str]:
    return {ending for entry in dictionary.entries(word) for ending in entry.rhymes}


@cache
def _usual_rhymes() -> SortedTable:
    return SortedTable(data_file("en", "endings.tsv.gz"))


def _spanish(word: str) -> str:
    stress_falls_early = re.search(r"[aeiou][ns]?$", word)
    for spelling, sound in _SPANISH_SOUNDS:
        word = spelling.sub(sound, word)
    syllables = list(_SYLLABLE.finditer(word))
    if not syllables or not word.isalpha():
        return ""
    marked = [vowel for vowel in syllables if not vowel[0].isascii()]
    if marked and not word.endswith("mente"):
        stressed = marked[-1]
    else:
        stressed = syllables[-2:][0] if stress_falls_early else syllables[-1]
    return fold(word[stressed.start() :])
