"""Whether a word obeys a constraint as the table would expect, not just as the referee allows."""

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.cards import Constraint
from ofrenda.games.fiesta.referee import against_constraint
from ofrenda.language import load
from ofrenda.locales import LanguageCode


def obeys(word: str, constraint: Constraint, code: LanguageCode) -> bool:
    """Stricter than the referee, who lets through what is far-fetched or cannot be judged."""
    language = load(code)
    match constraint:
        case cards.OnTheme(theme):
            return language.is_typical(word, theme)
        case cards.RhymesWith(other):
            return language.rhymes(word, other) is True
    return against_constraint(word, constraint, language) is None
