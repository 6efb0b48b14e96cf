"""A character's or a word's aura: the words associated with it, each with a weight.

Both are cached because bots think on the server's event loop, and every bot of a table asks about
the same words. Without the caches their moves take twice the CPU.
"""

from collections import defaultdict
from functools import lru_cache

from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.clues import clues
from ofrenda.language import load
from ofrenda.language.associations import Weights, footing, web
from ofrenda.locales import LanguageCode


@lru_cache(maxsize=512)
def of_word(word: str, language: LanguageCode) -> Weights:
    return web(language).aura(footing(load(language), word))


@lru_cache(maxsize=128)
def of_character(character: Character, language: LanguageCode) -> Weights:
    start: defaultdict[str, float] = defaultdict(float)
    for clue, weight in clues(character, language).items():
        for cue, share in footing(load(language), clue).items():
            start[cue] += weight * share
    return web(language).aura(start)
