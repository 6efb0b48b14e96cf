"""What a seat sees: everything but the order of the deck."""

from enum import StrEnum, auto

from ofrenda.engine import Record, Seat
from ofrenda.games.defense.board import Village
from ofrenda.games.defense.cards import Card, Suit
from ofrenda.games.defense.figures import Hero, Monster, Pile, Stage, Target, Theft, Thief
from ofrenda.games.defense.ledger import Ledger, Pack
from ofrenda.games.defense.options import Night
from ofrenda.games.defense.talk import Plea
from ofrenda.games.defense.tuning import Combat


class Offer(Record, frozen=True):
    """One of the seat's heroes that has yet to end its turn."""

    hero: int
    can_move: bool
    can_take_back: bool
    targets: tuple[Target, ...]
    """Easiest first."""
    aim: int | None = None
    """The target that it has picked out, or else the most pressing."""
    can_watch: bool = False
    """There is nothing to decide, so that keeping watch would save its player a turn."""


class Claim(Record, frozen=True, array_like=True):
    """A kill that a person is lining up."""

    hero: int
    monster: int


class Lesson(StrEnum):
    GO_OUT = auto()
    STICK_TOGETHER = auto()
    COVER_THE_CORNER = auto()
    GET_CLOSER = auto()
    THIEVES_FIRST = auto()
    TRY_HARDER_NIGHT = auto()


class Review(Record, frozen=True):
    """What went wrong, and what to try next time."""

    thefts: tuple[Theft, ...]
    felled: tuple[int, ...]
    """The kills in each suit."""
    unmet: Suit | None
    """The suit that stole the most, if any stole."""
    lesson: Lesson


class Result(Record, frozen=True):
    winners: tuple[Seat, ...]
    grade: int
    """The whole table's, from 0 to 4."""
    review: Review | None = None


class View(Record, frozen=True):
    seat: Seat | None
    night: Night
    combat: Combat
    village: Village
    stage: Stage
    round: int
    drawn: tuple[Card, ...]
    cards_to_come: int
    deck: tuple[tuple[int, ...], ...]
    """The ranks left in each suit, in rising order."""
    jokers: int
    reserves: tuple[int, ...]
    monsters: tuple[Monster, ...]
    heroes: tuple[Hero, ...]
    piles: tuple[Pile, ...]
    pile_size: int
    offers: tuple[Offer, ...]
    result: Result | None
    thieves: tuple[Thief, ...] = ()
    claims: tuple[Claim, ...] = ()
    pleas: tuple[Plea, ...] = ()
    ledger: Ledger | None = None


class Preview(Record, frozen=True):
    """The table as it will be laid, for the lobby."""

    night: Night
    village: Village | None
    """None while the match is left to draw its own."""
    piles: tuple[Pile, ...]
    packs: tuple[Pack, ...] = ()
    """For a real table."""
