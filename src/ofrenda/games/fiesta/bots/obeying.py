"""Whether a word obeys a constraint as the table would expect, not just as the referee allows."""

from functools import cache, lru_cache

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.bots import auras
from ofrenda.games.fiesta.cards import Constraint
from ofrenda.games.fiesta.referee import against_constraint
from ofrenda.language import Theme, load
from ofrenda.language.associations import Weights, web
from ofrenda.locales import LanguageCode

_EXAMPLES = {
    "en": {
        "animal": "animal bird fish insect pet zoo dog lion cow reptile",
        "food": "food eat fruit vegetable meat drink dessert bread cook",
        "vehicle": "vehicle car boat airplane train wheel ride ship",
        "clothing": "clothes wear shirt dress hat shoe coat",
        "body": "body arm leg head face bone blood",
        "feeling": "feeling emotion happy sad anger fear love",
    },
    "es": {
        "animal": "animal pájaro pez insecto mascota zoológico perro león vaca reptil",
        "food": "comida comer fruta verdura carne bebida postre pan cocina",
        "vehicle": "vehículo coche barco avión tren rueda transporte",
        "clothing": "ropa vestir camisa vestido sombrero zapato abrigo",
        "body": "cuerpo brazo pierna cabeza cara hueso sangre",
        "feeling": "sentimiento emoción alegría tristeza enojo miedo amor",
    },
}


@lru_cache(maxsize=50_000)
def obeys(word: str, constraint: Constraint, code: LanguageCode) -> bool:
    """Stricter than the referee, who lets through what the dictionary cannot judge."""
    language = load(code)
    match constraint:
        case cards.OnTheme(theme):
            return language.fits(word, theme) is True
        case cards.RhymesWith(other):
            return language.rhymes(word, other) is True
    return against_constraint(word, constraint, language) is None


def aptness(word: str, constraint: Constraint, language: LanguageCode) -> float:
    """From 0 to 1. The dictionary has a butterfly called "comma", but no guest would accept it."""
    if isinstance(constraint, cards.OnTheme) and (typical := _aura(constraint.theme, language)):
        return min(1, web(language).closeness(typical, auras.of_word(word, language))) ** 4
    return 1


@cache
def _aura(theme: Theme, language: LanguageCode) -> Weights:
    return web(language).aura(dict.fromkeys(_EXAMPLES[language].get(theme, "").split(), 1))
