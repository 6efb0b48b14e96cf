"""Which of No Hablan's everyday cards a sentence says."""

from functools import cache

from ofrenda.games.no_hablan import words
from ofrenda.language import load

IN_PLAY = 12
"""Two words a seat, dealt from the deck's everyday cards alone: the duds would flatter it."""


def everyday(language):
    return [entry for entry in words.entries(language).values() if entry.heard and entry.forms]


@cache
def cards_in(text, language):
    line = load(language).hear(text)
    return {card.word for card in everyday(language) if any(map(line.find, card.forms))}


def in_ten_minutes(count, seconds, language):
    """From a count with every everyday card in play, to the rate at a real table."""
    return count * IN_PLAY / len(everyday(language)) * 600 / seconds
