"""What a keepsake holds. Files of each version are in families' hands, and must always open.

The page's `template` element holds `Contents` as JSON. Each portrait is in the page once, as
the `img` whose `data-portrait` is its person's id.
"""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta

from ofrenda.engine import DeckKind, OwnCard, Record
from ofrenda.family.model import Family, Played, Portrait

VERSION = 1

Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]


class Memory(Record, frozen=True):
    id: Id
    story: str
    by: str


class Person(Record, frozen=True):
    id: Id
    name: str
    years: str
    story: str
    hint: str
    traits: tuple[str, ...]
    plays: bool
    has_picture: bool
    by: str
    memories: tuple[Memory, ...]


class Deck(Record, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A[!-~]{1,64}\Z")]
    name: str
    kind: DeckKind
    cards: tuple[OwnCard, ...]


class Contents(Record, frozen=True):
    version: int
    name: str
    approving: bool
    people: tuple[Person, ...]
    games: tuple[Played, ...]
    decks: tuple[Deck, ...]


class Whole(NamedTuple):
    """A family, with all that is stored beside it."""

    family: Family
    portraits: Mapping[str, Portrait]
    """By picture."""
    decks: tuple[Deck, ...] = ()
