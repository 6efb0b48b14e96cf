"""What a seat sees: everything but the order of the deck."""

from ofrenda.engine import Record, Seat
from ofrenda.games.defense.board import Village
from ofrenda.games.defense.cards import Card
from ofrenda.games.defense.figures import Hero, Monster, Pile, Stage, Target
from ofrenda.games.defense.options import Night
from ofrenda.games.defense.tuning import Combat


class Offer(Record, frozen=True):
    """One of the seat's heroes that has yet to end its turn."""

    hero: int
    can_move: bool
    can_take_back: bool
    targets: tuple[Target, ...]
    """Easiest first."""


class Result(Record, frozen=True):
    winners: tuple[Seat, ...]
    grade: int
    """The whole table's, from 0 to 4."""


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


class Preview(Record, frozen=True):
    """The table as it will be laid, for the lobby."""

    night: Night
    village: Village | None
    """None while the match is left to draw its own."""
    piles: tuple[Pile, ...]
