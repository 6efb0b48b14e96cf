"""A family's own decks: read from whatever people type or save, and written out again."""

from ofrenda.decks.cards import Reading, deck_name
from ofrenda.decks.choices import Choices, Column, Encoding, Separator
from ofrenda.decks.export import export
from ofrenda.decks.limits import MAX_BYTES, MAX_CARDS, MAX_MEGABYTES
from ofrenda.decks.problems import BadDeck, Code, Problem, refusal
from ofrenda.decks.reader import read_cards, read_file, read_text

__all__ = [
    "MAX_BYTES",
    "MAX_CARDS",
    "MAX_MEGABYTES",
    "BadDeck",
    "Choices",
    "Code",
    "Column",
    "Encoding",
    "Problem",
    "Reading",
    "Separator",
    "deck_name",
    "export",
    "read_cards",
    "read_file",
    "read_text",
    "refusal",
]
