"""What is stored, as JSON. A field may be added with a default, and is never renamed."""

from typing import Any

from ofrenda.engine import DeckKind, OwnCard, Record
from ofrenda.locales import LanguageCode
from ofrenda.protocol.updates import Result, Sitter


class Guest(Record, frozen=True):
    id: int
    name: str
    skull: int
    key: str | None = None
    """The hash of their token. A bot has none."""
    kind: str | None = None
    """For a bot: which of the game's bots it is."""
    plays: bool = True
    watched: int = 0
    """How many matches they wanted to play and had to watch."""

    @property
    def is_bot(self) -> bool:
        return self.key is None


class Chair(Record, frozen=True):
    guest: int
    stand_in: bool = False


class Sitting(Record, frozen=True):
    """The match on the table."""

    match: str
    game: str
    seed: str
    language: LanguageCode
    chairs: tuple[Chair, ...]
    paused: bool = False


class DeckChoice(Record, frozen=True):
    owner: str
    id: str
    name: str
    size: int
    mixed: bool


class Evening(Record, frozen=True):
    """Everything about a room but the state of its match."""

    code: str
    game: str
    guests: tuple[Guest, ...] = ()
    """In seating order."""
    next_guest: int = 1
    host: int | None = None
    absent_host: int | None = None
    """Lost the role by being away, and gets it back on returning."""
    options: dict[str, dict[str, Any]] = {}  # noqa: RUF012
    """By game."""
    decks: dict[DeckKind, DeckChoice] = {}  # noqa: RUF012
    language: LanguageCode = "en"
    timers: int = 0
    clean: bool = False
    locked: bool = False
    sitting: Sitting | None = None
    results: tuple[Result, ...] = ()
    seen: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    """By game: the cards shown this evening, oldest first."""
    altar: bool = False
    handled: tuple[str, ...] = ()
    """The latest requests that changed this record, so that one sent again counts once."""


class Finished(Record, frozen=True):
    """What a replay needs besides its steps."""

    game: str
    language: LanguageCode
    seats: tuple[Sitter, ...]


class SavedDeck(Record, frozen=True):
    id: str
    name: str
    kind: DeckKind
    cards: tuple[OwnCard, ...]
