"""What sets one bot apart from another."""

from hashlib import blake2b
from typing import NamedTuple

from ofrenda.games.no_hablan.options import Manner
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
    nosiness: float
    """About how many questions each seat gets in a round, at a table of such bots."""
    persistence: float
    """The share of dodged traps that it follows with a second try."""


SKILLED = Temper(
    spite=1, blur=0.05, alertness=1, bluffs=True,
    careless=0.35, gullible=0.25, nosiness=2.2, persistence=0.9,
)  # fmt: skip
CASUAL = Temper(
    spite=0.4, blur=0.6, alertness=0.4, bluffs=False,
    careless=0.85, gullible=0.7, nosiness=1.1, persistence=0.4,
)  # fmt: skip


def has_company(view: View) -> bool:
    return not all(player.bot for player in view.house.players)


def in_company(temper: Temper, view: View) -> Temper:
    """Among people a bot seldom slips unprompted, since the slips should be theirs to draw out."""
    if not has_company(view):
        return temper
    if view.house.manner is Manner.SLY:
        return temper._replace(careless=temper.careless / 3, nosiness=1.6, persistence=0.9)
    return temper._replace(
        spite=temper.spite / 2,
        careless=temper.careless / 1.5,
        gullible=max(temper.gullible, 0.55),
        nosiness=1.1,
        persistence=0.5,
    )


def whim(view: View, you: You, about: str) -> float:
    """A draw from 0 to 1 that holds for a whole turn.

    A bot is asked after every step. If it drew afresh each time, it would give in to every urge.
    """
    key = f"{view.house.mood}/{view.turns}/{you.seat}/{about}".encode()
    return int.from_bytes(blake2b(key, digest_size=2).digest()) / (1 << 16)
