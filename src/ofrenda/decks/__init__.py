"""A family's own decks: read from whatever people type or save, and written out again."""

from ofrenda.decks.cards import Reading
from ofrenda.decks.export import export
from ofrenda.decks.limits import MAX_BYTES, MAX_CARDS
from ofrenda.decks.problems import BadDeck, Code, Problem
from ofrenda.decks.reader import read_cards, read_file, read_text

__all__ = [
    "MAX_BYTES",
    "MAX_CARDS",
    "BadDeck",
    "Code",
    "Problem",
    "Reading",
    "export",
    "read_cards",
    "read_file",
    "read_text",
]
