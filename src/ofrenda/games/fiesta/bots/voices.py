"""The bots' characters. Each reaches for its own kind of word, if one is near enough to be fair."""

from collections.abc import Iterator
from heapq import nlargest

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.bots import auras
from ofrenda.games.fiesta.cards import Voice
from ofrenda.language import Theme, load
from ofrenda.language.associations import Weights, web
from ofrenda.locales import LanguageCode

_THINGS: tuple[Theme, ...] = ("object", "animal", "food", "vehicle", "clothing", "place", "job")
_REACH = {"literal": 8, "poetic": 40, "silly": 60}
"""How many of the nearest words each looks through."""
_FAIR = {"literal": 60, "poetic": 30, "silly": 20}
"""The least closeness to the word received. Lower, the chains are odder and more are lost."""


def leanings(voice: Voice, source: Weights, language: LanguageCode) -> Iterator[str]:
    """Words of this voice's kind that still lead back to their source, the nearest first."""
    nearest = nlargest(_REACH[voice], source, key=source.__getitem__)
    for word in (word for word in nearest if _suits(voice, word, language)):
        if web(language).closeness(source, auras.of_word(word, language)) >= _FAIR[voice]:
            yield word


def is_dull(word: str, received: str, language: LanguageCode) -> bool:
    """One describing word after another, as in "angry, furious, livid"."""
    return _describes(received, language) and _describes(word, language)


def _suits(voice: Voice, word: str, language: LanguageCode) -> bool:
    if voice == "literal":
        return any(load(language).is_typical(word, theme) for theme in _THINGS)
    return word in cards.favourites(voice, language)


def _describes(word: str, language: LanguageCode) -> bool:
    judge = load(language)
    return bool(judge.fits(word, "quality")) and not _suits("literal", word, language)
