"""What a seat is told."""

from enum import StrEnum, auto

from ofrenda.engine import Record, Seat
from ofrenda.games.no_hablan.cards import Card, Deck
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Played
from ofrenda.games.no_hablan.pieces import Aim, Call, House, Line, Loss, Question, Stage, Swap, Word
from ofrenda.locales import LanguageCode


class Target(StrEnum):
    """What the numbers in an aim stand for."""

    NOTHING = auto()
    SEATS = auto()
    WORDS = auto()
    LAYERS = auto()
    """A word's id, then 0 for the word or n for its nth enchantment."""


class Obstacle(StrEnum):
    """Why a card cannot be aimed at the opponents that its aims leave out."""

    CANNOT_LOSE = auto()
    NO_FREE_SLOT = auto()
    MARKED = auto()


class Offer(Record, frozen=True):
    """A card in your hand: every way to play it now, or why there is none."""

    card: Card
    aims: tuple[Aim, ...] = ()
    why: Code | None = None
    lightning: bool = False
    gift: bool = False
    target: Target = Target.NOTHING
    any_order: bool = False
    """A player may pick an aim's targets either way round. The move names it as listed."""
    obstacle: Obstacle | None = None


class Pile(Record, frozen=True):
    deck: Deck
    size: int
    why: Code | None
    """Why you may not draw from it."""


class Catch(Record, frozen=True):
    """A call that is yours to make."""

    word: int | None
    """None is the silence rule."""
    speakers: tuple[Seat, ...]
    why: Code | None = None
    """What holds it up for the moment."""


class Suggestions(Record, frozen=True):
    """Up to three of each, to pick from in place of typing."""

    answers: tuple[str, ...]
    questions: tuple[str, ...]
    words: tuple[str, ...]
    """For a Blank card."""


class You(Record, frozen=True):
    seat: Seat
    hand: tuple[Offer, ...]
    draws: tuple[Deck, ...]
    can_pass: bool
    can_wave: bool
    avoid: tuple[int, ...]
    """The ids of the words that you must not say."""
    can_say: bool
    askable: tuple[Seat, ...]
    catches: tuple[Catch, ...]
    forgivable: tuple[int, ...]
    """The ids of the unanswered questions that you may let go."""
    echoes: tuple[int, ...]
    """For a bot, fingerprints of what the bots have said lately, so that it does not repeat it."""
    dodged: Question | None = None
    """For a bot, its latest question, if that was answered without a slip."""
    suggestions: Suggestions | None = None
    """For a person who asked for a helping hand."""


class View(Record, frozen=True):
    house: House
    order: tuple[Seat, ...]
    """Who sits in each place, clockwise."""
    turn: Seat
    turns: int
    stage: Stage
    lives: tuple[int, ...]
    backs: tuple[tuple[Deck, ...], ...]
    marked: tuple[Seat, ...]
    """Under a Mazazo."""
    words: tuple[Word, ...]
    piles: tuple[Pile, ...]
    last: Played | None
    losses: tuple[Loss, ...]
    swap: Swap | None
    lines: tuple[Line, ...]
    languages: tuple[LanguageCode, ...]
    """What each seat is spoken to in."""
    questions: tuple[Question, ...]
    unanswered: tuple[Question, ...]
    calls: tuple[Call, ...]
    winner: Seat | None
    you: You | None
