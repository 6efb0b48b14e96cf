"""What sets one bot apart from another."""

from hashlib import blake2b
from typing import NamedTuple

from ofrenda.games.no_hablan.view import View, You


class Temper(NamedTuple):
    spite: float
    """How much it cares to set a rival back."""
    blur: float
    """How far off, in lives, its judgement of a card can be."""
    alertness: float
    """The share of turns in which it thinks of interrupting."""
    bluffs: bool
    careless: float
    """The share of lines that it says without checking them."""
    gullible: float
    """The share of trap questions that it falls for."""


SKILLED = Temper(spite=1, blur=0.05, alertness=1, bluffs=True, careless=0.65, gullible=0.45)
CASUAL = Temper(spite=0.4, blur=0.6, alertness=0.4, bluffs=False, careless=0.85, gullible=0.7)


def whim(view: View, you: You, about: str) -> float:
    """A draw from 0 to 1 that holds for a whole turn.

    A bot is asked after every step. If it drew afresh each time, it would give in to every urge.
    """
    key = f"{view.house.mood}/{view.turns}/{you.seat}/{about}".encode()
    return int.from_bytes(blake2b(key, digest_size=2).digest()) / (1 << 16)
