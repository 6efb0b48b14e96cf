"""The words that a character's card suggests."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.cards import Character
from ofrenda.language import fold, load
from ofrenda.locales import LanguageCode

_WORD = re.compile(r"[^\W\d_]{2,}")
_MOST = 24


def clues(character: Character, language: LanguageCode) -> dict[str, float]:
    """Each with its weight, most telling first. A family's card may have nothing but a name."""
    is_relative = character.person is not None
    borrowed = () if is_relative else _borrowed(language).get(fold(character.name), ())
    traits = character.traits or borrowed
    sources = (
        (" ".join(traits), 1.0),
        (character.hint, 0.25 if traits else 1.0),
        (character.name, 0.25),
        (_kind_words(language) if is_relative else "", 0.05),
    )
    found: dict[str, float] = {}
    for text, weight in sources:
        for rank, word in enumerate(_telling(text, language)[:_MOST]):
            found.setdefault(word, weight * 3 / (3 + rank))
    return found


def _telling(text: str, language: LanguageCode) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFC", text).lower())
    return [word for word in words if not load(language).is_filler(word)]


def _kind_words(language: LanguageCode) -> str:
    """What can be said of any relative, even one of whom we know only the name."""
    return (files("ofrenda.games.fiesta") / "decks" / language / "relatives.txt").read_text("utf-8")


@cache
def _borrowed(language: LanguageCode) -> dict[str, tuple[str, ...]]:
    """A teacher's bare "Cleopatra" is someone we know."""
    return {fold(card.name): card.traits for card in cards.characters(language)}
