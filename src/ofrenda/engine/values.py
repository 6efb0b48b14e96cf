"""The values that pass between a game and whoever runs it."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import wraps
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec

from ofrenda.engine.rng import Rng
from ofrenda.locales import LanguageCode

S = TypeVar("S")
T = TypeVar("T")

Seat: TypeAlias = int
"""Numbered from 0, clockwise: the seat on your left is the next number."""


class Record(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    """Immutable, and the same after a trip through JSON. It holds no cycle to collect."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Record, frozen=True, tag=_snake_case, tag_field="type"):
    """One of a union, such as a move or an event. `BreakTie` travels as `"type": "break_tie"`."""


class Player(Record, frozen=True):
    name: str
    bot: bool = False
    assisted: bool = False
    """They asked for a helping hand, such as words to pick from in place of typing."""


DeckKind: TypeAlias = Literal["characters", "words"]


class OwnCard(Record, frozen=True):
    """A card that a family made. A forbidden word has only a name."""

    name: str
    hint: str = ""
    traits: tuple[str, ...] = ()
    young: bool = False


class OwnDeck(Record, frozen=True):
    cards: tuple[OwnCard, ...]
    mixed: bool = False
    """Shuffled in with the game's own deck, not played alone."""

    def for_children(self) -> "OwnDeck":
        """The cards with the flower. A family that marked none means them all."""
        flowered = tuple(card for card in self.cards if card.young)
        return OwnDeck(flowered or self.cards, self.mixed)


class RememberedCard(OwnCard, frozen=True):
    """One of a family's own dead. Their traits are the things that they loved."""

    person: str = ""
    """Their id on the altar."""


class Share(Record, frozen=True):
    """One table's part of what several tables play with at once."""

    index: int = 0
    count: int = 1
    salt: str = ""
    """A secret that the tables have in common."""

    def of(self, cards: Sequence[T], name: Callable[[T], str] = str) -> tuple[T, ...]:
        """Its part of a pile, in the pile's order. No other table has any of them."""
        if self.count == 1:
            return tuple(cards)
        names = Rng(self.salt).shuffled(sorted(set(map(name, cards))))
        own = set(names[self.index :: self.count])
        return tuple(card for card in cards if name(card) in own)


class Setup(Record, frozen=True):
    """Who sits down, and what the evening has settled before any game begins."""

    players: tuple[Player, ...]
    language: LanguageCode = "en"
    clean: bool = False
    """Keep slurs and obscenities out of whatever players write."""
    seen: tuple[str, ...] = ()
    """The cards that earlier games of this evening showed, oldest first."""
    deck: OwnDeck | None = None
    remembered: tuple[RememberedCard, ...] = ()
    share: Share = Share()
    bilingual: bool = False
    """Words may be in any of the languages."""
    learners: bool = False
    """The players are learning the language, so a misspelling is gently questioned."""


class Step(NamedTuple, Generic[T]):
    state: T
    events: tuple[Tagged, ...] = ()
    """Public: every seat, the TV and the log get all of them."""

    def after(self, *events: Tagged) -> "Step[T]":
        """This step, with the events that led to it in front of its own."""
        return Step(self.state, (*events, *self.events))


MOST_SHARING = 2
"""A contest in which more seats than this are level is worth no award."""


class Award(Record, frozen=True):
    """A small honour for something that really happened, for the evening's altar."""

    code: str
    seats: tuple[Seat, ...]
    detail: str = ""


class Outcome(Record, frozen=True):
    winners: tuple[Seat, ...]
    marigolds: tuple[int, ...]
    """Each seat's points on the evening's scoreboard, 0 to 5, so that games weigh the same."""
    stats: dict[str, float]
    awards: tuple[Award, ...] = ()


class Link(Record, frozen=True):
    seat: Seat
    word: str


class Chain(Record, frozen=True):
    """Words that players passed along from a name, which a family may like to keep."""

    name: str
    links: tuple[Link, ...]
    person: str | None = None
    """If the name is one of the family's own dead, their id on the altar."""
    found: bool = False
    best: bool = False


class IllegalMove(Exception):
    """A refusal. The client turns the code and its details into the player's language."""

    def __init__(self, code: StrEnum, **details: str | int) -> None:
        super().__init__(f"{code} {details}" if details else str(code))
        self.code = code
        self.details = details


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def for_every_seat(work: Callable[[S], T]) -> Callable[[S], T]:
    """Remembers the last state's result, since each seat's view asks for it in turn.

    States are told apart by identity: hashing one would cost more than most such work.
    """
    last: tuple[S, T] | None = None

    @wraps(work)
    def remembered(state: S) -> T:
        nonlocal last
        known = last
        if known is None or known[0] is not state:
            known = last = state, work(state)
        return known[1]

    return remembered


def freshest_first(
    cards: Iterable[T], name: Callable[[T], str], seen: Iterable[str], rng: Rng
) -> tuple[T, ...]:
    """Shuffle a deck so that nothing repeats in an evening until the deck is spent."""
    age = {card: order for order, card in enumerate(seen)}
    pile = rng.shuffled(cards)
    return tuple(sorted(pile, key=lambda card: age.get(name(card), -1))) if age else pile
