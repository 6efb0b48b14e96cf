"""A family as it is stored. A field may be added with a default, and is never renamed."""

from datetime import date
from typing import NamedTuple

from ofrenda.engine import Record


class Author(Record, frozen=True):
    name: str
    key: str = ""
    """The hash of their token. Authors who came in a keepsake have none."""


class Life(Record, frozen=True):
    """What is told of someone. A memory is only a `story`."""

    name: str = ""
    years: str = ""
    story: str = ""
    hint: str = ""
    traits: tuple[str, ...] = ()
    """The things that they loved."""
    picture: str | None = None
    plays: bool = True
    """They come to the games."""


class Entry(Record, frozen=True):
    """A person on the altar, or somebody's memory of one."""

    id: str
    author: Author
    life: Life
    about: str | None = None
    """For a memory: the person's id."""
    revision: int = 0
    before: Life | None = None
    """What an undo brings back."""
    waiting: bool = False
    """The host has yet to see it."""
    removed: bool = False
    host_had_last_word: bool = False
    """The host made the latest edit or removal, so the author cannot undo it."""


class ChainWord(Record, frozen=True):
    word: str
    by: str


class KeptChain(Record, frozen=True):
    id: str
    name: str
    words: tuple[ChainWord, ...]
    person: str | None = None
    found: bool = False
    best: bool = False


class Score(Record, frozen=True):
    name: str
    marigolds: int
    won: bool


class Played(Record, frozen=True):
    """A finished game, as the family remembers it."""

    id: str
    title: str
    day: date
    """Of the evening, which may have run past midnight."""
    scores: tuple[Score, ...]
    chains: tuple[KeptChain, ...] = ()


class Family(Record, frozen=True):
    id: str
    name: str = ""
    keeper: str = ""
    """The key of the host who keeps it, and so may delete it. One that came in a keepsake may
    have none yet, and then the first host of its room is."""
    rooms: tuple[str, ...] = ()
    """All that have shown it. Their games name its dead, so they are deleted with it."""
    approving: bool = False
    """The host sees each entry before anyone else does."""
    entries: tuple[Entry, ...] = ()
    games: tuple[Played, ...] = ()

    def entry(self, entry_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    @property
    def people(self) -> tuple[Entry, ...]:
        """Those whom everyone sees, in the order that they came."""
        return tuple(entry for entry in self.entries if entry.about is None and is_public(entry))

    @property
    def pictures(self) -> set[str]:
        """All that must be stored, including those that an undo would bring back."""
        lives = (life for entry in self.entries for life in (entry.life, entry.before) if life)
        return {life.picture for life in lives if life.picture}


class Portrait(NamedTuple):
    """Two JPEGs: one for telling a story, and one for a crowded altar."""

    large: bytes
    small: bytes


class Visitor(NamedTuple):
    """Whoever is looking at the altar or changing it. A TV is one with no rights."""

    author: Author = Author("")
    is_host: bool = False
    """The keeper or the room's own host, never one who only leads in their absence."""
    is_keeper: bool = False

    def wrote(self, entry: Entry) -> bool:
        return entry.author.key == self.author.key != ""

    def may_change(self, entry: Entry) -> bool:
        return self.is_host or self.wrote(entry)

    def may_undo(self, entry: Entry) -> bool:
        return self.is_host or (self.wrote(entry) and not entry.host_had_last_word)

    def may_erase(self, *entries: Entry) -> bool:
        return self.is_keeper or all(map(self.wrote, entries))

    def sees(self, entry: Entry) -> bool:
        return is_public(entry) or self.may_change(entry)


def shelf(family_id: str) -> str:
    """The owner under whom the store keeps a family's decks."""
    return f"family:{family_id}"


def is_public(entry: Entry) -> bool:
    return not (entry.waiting or entry.removed)
