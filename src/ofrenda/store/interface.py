"""What the server asks of a database."""

from typing import NamedTuple, Protocol

from ofrenda.store.records import Evening, Finished, SavedDeck


class StoreError(Exception):
    """The database could not do it. The message is for the operator."""


class Conflict(StoreError):
    """The room has changed since it was loaded."""


class StoredStep(NamedTuple):
    """The move, events and state are JSON. The latest step is the match's snapshot."""

    match: str
    number: int
    request: str | None
    seat: int | None
    move: bytes | None
    events: bytes
    state: bytes


class StoredRoom(NamedTuple):
    version: int
    evening: Evening


class Commit(NamedTuple):
    """All of it is stored, or none, and only if the room is still at `version`."""

    code: str
    version: int
    evening: Evening | None = None
    steps: tuple[StoredStep, ...] = ()
    finished: Finished | None = None
    """Given with a match's last step."""


class Store(Protocol):
    async def create(self, evening: Evening) -> bool:
        """At version 0. False if the code is taken."""

    async def load(self, code: str) -> StoredRoom | None: ...

    async def latest_room(self, since: float) -> str | None:
        """The code of the room that changed last, if that was after this Unix time."""

    async def commit(self, commit: Commit) -> None:
        """Returns once it is on disk. The room's version goes up by one."""

    async def steps(self, match: str, first: int, count: int) -> list[StoredStep]: ...

    async def last_steps(self, match: str, count: int) -> list[StoredStep]:
        """Oldest first."""

    async def requests(self, match: str) -> list[str]:
        """Those that made the match's steps, oldest first."""

    async def finished(self, match: str) -> Finished | None: ...

    async def save_deck(self, owner: str, deck: SavedDeck) -> None: ...

    async def deck(self, owner: str, deck_id: str) -> SavedDeck | None: ...

    async def decks(self, owner: str) -> list[SavedDeck]: ...

    async def delete_deck(self, owner: str, deck_id: str) -> None: ...

    async def close(self) -> None: ...
