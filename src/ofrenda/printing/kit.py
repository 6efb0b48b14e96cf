"""What a game gives the printer: `kit(order)`, in the module of `games` named for its id."""

from collections.abc import Mapping
from typing import NamedTuple

from ofrenda.art import Drawing
from ofrenda.printing.sheets import Part


class Kit(NamedTuple):
    emblem: Drawing
    parts: list[Part]
    figures: Mapping[str, object]
    """The numbers that the rule sheet quotes, so that it follows the game's tuning."""
