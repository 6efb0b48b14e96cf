"""What lies on the table for all to see. The state, the view and the events share these."""

from enum import StrEnum, auto
from typing import TypeAlias

from ofrenda.engine import Player, Record, Seat
from ofrenda.games.no_hablan.cards import BINDING_CARRIER, EXPANSION, MIRRORS, Card, Kind
from ofrenda.games.no_hablan.options import Manner, Mode
from ofrenda.locales import LanguageCode

Aim: TypeAlias = tuple[int, ...]
"""Seats or word ids. For I remember now: a word's id, then 0 for it or n for enchantment n."""

Stroke: TypeAlias = tuple[int, ...]
"""x, y, x, y..., each from 0 to 99."""

Span: TypeAlias = tuple[int, int]
"""A slice of a text, in code points."""


class House(Record, frozen=True):
    """Who plays, and by which rules."""

    players: tuple[Player, ...]
    language: LanguageCode
    talk: Mode
    expansion: bool
    chatter: bool
    clean: bool
    mood: int
    """A public random number. Bots have no memory, and take their whims from it."""
    without: tuple[Kind, ...] = ()
    manner: Manner = Manner.GENTLE
    real_cards: bool = False
    """People play from the real box, so the game knows no hands and no turns."""
    bilingual: bool = False
    learners: bool = False

    def uses(self, kind: Kind) -> bool:
        return kind not in EXPANSION or (self.expansion and kind not in self.without)

    @property
    def is_typed(self) -> bool:
        return self.talk is Mode.TYPED


class Stage(StrEnum):
    DRAW = auto()
    PLAY = auto()
    DONE = auto()
    """The turn passes on once every answer window has closed."""
    OVER = auto()


class Word(Record, frozen=True):
    """A word, a Blank card or a Tribe chief, face up in front of its carrier."""

    id: int
    carrier: Seat
    card: Card
    enchantments: tuple[Kind, ...] = ()
    """From the bottom up."""
    sketch: tuple[Stroke, ...] = ()
    hush: int = 0
    """0, or while it is immune, a number for that wait. Just after laying, that is its own id."""

    @property
    def is_chief(self) -> bool:
        return self.card.kind is Kind.TRIBE_CHIEF

    @property
    def is_fresh(self) -> bool:
        return self.hush == self.id

    @property
    def rule(self) -> Kind:
        """The card that decides who must not say it, and what a slip costs."""
        if self.enchantments and self.enchantments[0] in MIRRORS:
            return self.enchantments[0]
        return self.card.kind

    @property
    def binds_carrier(self) -> bool:
        return self.rule in BINDING_CARRIER

    def binds(self, seat: Seat) -> bool:
        """Whether this seat must not say it."""
        return (seat == self.carrier) == self.binds_carrier


class Loss(Record, frozen=True):
    """The answer window of a seat that has lost a life outside its turn."""

    id: int
    seat: Seat
    lives: int
    """How many Eternal rest could still bring back."""
    draws: int = 0
    """Left over from Plan ahead."""


class Swap(Record, frozen=True):
    """A Body swap that has yet to take effect."""

    id: int
    seats: tuple[Seat, Seat]
    awaited: tuple[Seat, ...]


class Quote(Record, frozen=True):
    text: str
    marks: tuple[Span, ...] = ()
    """The slips in it."""


class Line(Record, frozen=True):
    """Something that was typed, or that a bot said."""

    id: int
    turn: int
    seat: Seat
    quote: Quote
    to: Seat | None = None
    """Set for a question."""
    carriers: tuple[Seat, ...] = ()
    """Of the words that slipped out in it."""
    answering: Seat | None = None
    """Whose question it answers."""


class Question(Record, frozen=True):
    id: int
    asker: Seat
    to: Seat
    text: str
    turn: int = 0
    """For an unanswered one, the turn of play in which its time ran out."""


class Phase(StrEnum):
    BLAME = auto()
    """The referee heard the word, but not who said it."""
    PLEA = auto()
    VOTE = auto()


class Call(Record, frozen=True):
    id: int
    phase: Phase
    word: Word | None
    """As it lay when the call was made. None is the silence rule."""
    caller: Seat | None
    """None is the referee."""
    suspects: tuple[Seat, ...]
    """Once past the blame, the accused alone."""
    awaited: tuple[Seat, ...]
    quote: Quote | None = None
    """What the referee read or heard. Heard words are in no event, and are never stored."""
    blamer: Seat | None = None
    """Who told the referee whose voice it was."""
    ayes: int = 0
    noes: int = 0
    no_jury: bool = False
    """Nobody can vote, so the accuser alone is awaited, to stand by the call or withdraw it."""
    against_bot: bool = False
    """The accused was a bot when it was made."""

    @property
    def accused(self) -> Seat:
        return self.suspects[0]

    @property
    def parties(self) -> tuple[Seat, ...]:
        seats = (self.accused, self.caller, self.blamer, self.word.carrier if self.word else None)
        return tuple(seat for seat in seats if seat is not None)

    @property
    def card(self) -> Card | None:
        return self.word.card if self.word else None
