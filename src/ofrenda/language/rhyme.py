"""How a word ends, by sound, from its last stressed vowel on."""

import re
from itertools import chain

from .dictionary import LONGEST_WORD, Dictionary
from .text import fold, spell

_SHORTEST_TAIL = 4
_SAID_LIKE = {
    "ation": "nation",
    "ology": "biology",
    "esque": "desk",
    "ette": "get",
    "ight": "night",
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


def _english(dictionary: Dictionary, word: str) -> set[str]:
    """With no pronunciation of its own, a word may end in a known word or a stressed suffix."""
    cuts = range(2, len(word) - _SHORTEST_TAIL + 1)
    halves = (word[cut:] for cut in cuts if dictionary.knows(word[:cut]))
    models = (model for suffix, model in _SAID_LIKE.items() if word.endswith(suffix))
    for tail in chain((word, word.rpartition("-")[2]), models, halves):
        if found := {ending for entry in dictionary.entries(tail) for ending in entry.rhymes}:
            return found
    return set()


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
