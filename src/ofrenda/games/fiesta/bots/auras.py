"""The words that gather round a character or a word. Kept a while, since every seat asks."""

from collections import defaultdict
from functools import lru_cache

from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.clues import clues
from ofrenda.language import load
from ofrenda.language.association_lists import Weights
from ofrenda.language.association_web import footing, web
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
