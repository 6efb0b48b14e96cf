from typing import TypeAlias

from ofrenda.engine import Tagged


class Swap(Tagged, frozen=True):
    """Trade a character that you do not know for another."""

    slate: int = 0


class Write(Tagged, frozen=True):
    word: str
    slate: int = 0
    """Which of the skulls in your hands: 0, or with three seats 0 or 1."""
    insist: bool = False
    """Overrule the referee's doubt."""
    hurried: bool = False
    """Sent by the screen as time runs out. With no time to ask the writer, a doubt is let pass."""


class Place(Tagged, frozen=True):
    skull: int


class Discard(Tagged, frozen=True):
    pass


class Vote(Tagged, frozen=True):
    keep: bool


class BreakTie(Tagged, frozen=True):
    keep: bool


class Love(Tagged, frozen=True):
    """Give a marigold to someone else's word, once the reveal has told it."""

    skull: int
    tooth: int


class Hold(Tagged, frozen=True):
    """Stop the reveal from running by itself, or let it run again."""

    held: bool = True


class GoBack(Tagged, frozen=True):
    """Show the skull before this one again, and hold the reveal there."""


Move: TypeAlias = Swap | Write | Place | Discard | Vote | BreakTie | Love | Hold | GoBack
