"""Whether two words are one word, or grow from one root."""

from .dictionary import LONGEST_WORD, Dictionary
from .entries import Form
from .kinds import Certainty
from .text import fold, spell

_SHORTEST_PART = 4


def kinship(dictionary: Dictionary, a: str, b: str) -> Certainty:
    first, second = fold(spell(a)), fold(spell(b))
    if not first or not second:
        return Certainty.NO
    if second in _singulars(dictionary, a) | {first} or first in _singulars(dictionary, b):
        return Certainty.DOUBTFUL if _accent_tells_apart(dictionary, a, b) else Certainty.CERTAIN
    if roots(dictionary, a).isdisjoint(roots(dictionary, b)):
        return Certainty.NO
    return Certainty.DOUBTFUL


def _accent_tells_apart(dictionary: Dictionary, a: str, b: str) -> bool:
    """Papa and papá are two words, unless a writer left the accent out. Cafe and café are one."""
    words = spell(a), spell(b)
    if words[0] == words[1]:
        return False
    if not dictionary.spelling.accents_matter:
        return any(word in dictionary.spelling.told_by_accent for word in words)
    first, second = (
        {lemma for e in dictionary.entries(word) if e.spelling == word for _, lemma in e.readings}
        for word in words
    )
    return bool(first and second) and first.isdisjoint(second)


def _singulars(dictionary: Dictionary, word: str) -> set[str]:
    if readings := dictionary.readings(word):
        looks_plural = fold(word).endswith(dictionary.spelling.plurals)
        # "Dice" and "opera" have lives of their own, apart from die and opus.
        stands_alone = any(form is Form.BASE for form, _ in readings) and not looks_plural
        return {fold(r.lemma) for r in readings if r.form is Form.PLURAL and not stands_alone}
    # Nothing tells a name's plural from another name: Andrés is not several of André.
    return set() if dictionary.entries(word) else dictionary.singulars(fold(word))


def roots(dictionary: Dictionary, word: str) -> set[str]:
    """A word's lemmas and all that they derive from. Words that share any are kin."""
    if headwords := dictionary.headwords(word):
        return {root for entry in headwords for root in (entry.spelling, *entry.roots)}
    key = fold(spell(word))
    if entries := dictionary.entries(word):
        return {key}.union(*((entry.spelling, *entry.roots) for entry in entries))
    found = {key.removesuffix(dictionary.spelling.possessive), *dictionary.singulars(key), key}
    return found.union(*(roots(dictionary, part) for part in _made_from(dictionary, key)))


def _made_from(dictionary: Dictionary, key: str) -> list[str]:
    """The known words in one that the dictionary lacks: dog-like, zombified, dragonslayer."""
    if len(key) > LONGEST_WORD:
        return []
    if "-" in key:
        return [part for part in key.split("-") if len(part) > 2]
    if base := dictionary.base(key, ("small", "plural", "safe", "plain")):
        return [base]
    for cut in range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1):
        if dictionary.knows(key[:cut]) and dictionary.knows(key[cut:]):
            return [key[:cut], key[cut:]]
    return []
