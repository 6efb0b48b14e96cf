"""What a game gives the printer, and what it is given."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ofrenda.art import Drawing
from ofrenda.engine import OwnDeck
from ofrenda.locales import LanguageCode
from ofrenda.printing.sheets import Part


class Order(NamedTuple):
    language: LanguageCode
    words: dict[str, Any]
    deck: OwnDeck | None
    options: Any


class Kit(NamedTuple):
    emblem: Drawing
    parts: list[Part]
    figures: Mapping[str, object]
    """The numbers that the rule sheet quotes, so that it follows the game's tuning."""
