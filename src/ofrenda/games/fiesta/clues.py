"""The words that a character's card suggests."""

import re
import unicodedata
from functools import cache

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.cards import Character
from ofrenda.language import fold
from ofrenda.locales import LanguageCode

_WORD = re.compile(r"[^\W\d_]{2,}")
_MOST = 24

_FILLER = {
    "en": """am an as at be by do go he if in is it me my no of on or so to up us we
        about after all also always and any are been before being but called can could did
        does each ever every for from get got had has have her here him his how into its just
        known made make makes many more most much never not off once one only other our out over
        said says she some than that the their them then there they this those too used very was
        were what when where which while who whom whose why will with would you your""",
    "es": """al de el en es ha la le lo me mi ni no se si su tu un ya yo
        algo ante antes aquel asi cada casi como con cual cuando cuya cuyo del desde donde
        ella ellas ellos entre era eran esa ese eso esta estaba este esto fue fueron habia hace
        hacia hasta hay hizo iba las les los mas mis mucha muchas mucho muchos muy nos nuestra
        nuestro nunca otra otro para pero por porque que quien ser sido siempre sin sobre son sus
        tambien tan tenia tiene toda todas todo todos tras una unas uno unos""",
}


def clues(character: Character, language: LanguageCode) -> dict[str, float]:
    """Each with its weight, most telling first. A family's card may have nothing but a name."""
    traits = character.traits or _borrowed(language).get(fold(character.name), ())
    sources = (
        (" ".join(traits), 1.0),
        (character.hint, 0.25 if traits else 1.0),
        (character.name, 0.25),
    )
    found: dict[str, float] = {}
    for text, weight in sources:
        for rank, word in enumerate(_telling(text, language)[:_MOST]):
            found.setdefault(word, weight * 3 / (3 + rank))
    return found


def _telling(text: str, language: LanguageCode) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFC", text).lower())
    return [word for word in words if fold(word) not in _filler(language)]


@cache
def _filler(language: LanguageCode) -> frozenset[str]:
    return frozenset(_FILLER[language].split())


@cache
def _borrowed(language: LanguageCode) -> dict[str, tuple[str, ...]]:
    """A teacher's bare "Cleopatra" is someone we know."""
    return {fold(card.name): card.traits for card in cards.characters(language)}
