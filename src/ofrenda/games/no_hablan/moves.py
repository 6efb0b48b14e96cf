from typing import TypeAlias

from ofrenda.engine import Seat, Tagged
from ofrenda.games.no_hablan.cards import Card, Deck
from ofrenda.games.no_hablan.pieces import Aim, Stroke
from ofrenda.locales import LanguageCode


class Draw(Tagged, frozen=True):
    deck: Deck


class Play(Tagged, frozen=True):
    card: Card
    at: Aim = ()
    """One of the aims that the card's offer lists."""
    lightning: bool = False
    """Play it out of turn, and spend a Lightning."""
    gift: bool = False
    """Play Eliminate life as Gift life. Said outright, so that a late card never helps a rival."""
    word: str = ""
    """For the Blank card, like the sketch."""
    sketch: tuple[Stroke, ...] = ()
    insist: bool = False
    """Among learners, keep a word that the dictionary lacks."""


class Pass(Tagged, frozen=True):
    pass


class Wave(Tagged, frozen=True):
    """Let an answer window close."""

    dither: bool = False
    """A bot's bluff: it takes as long as playing an answer would. The rules ignore it."""


class Say(Tagged, frozen=True):
    text: str


class Ask(Tagged, frozen=True):
    to: Seat
    text: str = ""
    """May be left out when one person asks another aloud."""


class Reply(Tagged, frozen=True):
    """I have answered aloud."""


class Forgive(Tagged, frozen=True):
    """Let an unanswered question go, instead of calling it."""

    question: int


class Accuse(Tagged, frozen=True):
    speaker: Seat
    word: int | None = None
    """The id of a word in play. None is the silence rule."""


class Plead(Tagged, frozen=True):
    call: int
    guilty: bool


class Vote(Tagged, frozen=True):
    call: int
    guilty: bool | None
    """None abstains. With no jury, true stands by the call and false withdraws it."""


class Blame(Tagged, frozen=True):
    """Tell the listening referee who spoke."""

    call: int
    speaker: Seat | None


class Prefer(Tagged, frozen=True):
    """At a table with two languages, the one in which bots should speak to you."""

    language: LanguageCode


class SetLives(Tagged, frozen=True):
    """With real cards. It names the total, so that two people who tap in one change agree."""

    seat: Seat
    lives: int


CardMove: TypeAlias = Draw | Play | Pass | Wave
TalkMove: TypeAlias = Say | Ask | Reply | Forgive | Accuse | Plead | Vote | Blame | Prefer
Move: TypeAlias = CardMove | TalkMove | SetLives
