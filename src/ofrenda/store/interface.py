"""What passes between the server and the store, and what the store asks of a database."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from ofrenda.engine import DeckKind
from ofrenda.room import Writes
from ofrenda.room.records import Evening

NEWER_RELEASE = "it was written by a newer release of Ofrenda"


Query: TypeAlias = Callable[[str, Sequence[object]], list[Any]]
"""Runs one statement, with `?` for each value, inside a migration's transaction."""


class StoreError(Exception):
    """The database could not do it. The message is for the operator."""


class Conflict(StoreError):
    """The room has changed since it was loaded."""


class StoredRoom(NamedTuple):
    version: int
    evening: Evening


class Commit(NamedTuple):
    """All of it is stored, or none, and only if the room is still at `version`."""

    code: str
    version: int
    writes: Writes


class DeckSummary(NamedTuple):
    """What can be known of a deck without reading its cards."""

    name: str
    owner: str
    id: str
    kind: DeckKind
    size: int
    young: int
    """How many of its cards have the flower."""


class Peer(NamedTuple):
    """One of the servers that share a database."""

    id: str
    url: str
    secret: str
    """Only those who can read the database know it, so it proves that a caller is a peer."""


class Rows(NamedTuple):
    """Several rooms' commits, table by table. Each row begins with its room's code."""

    rooms: list[tuple[str, int]]
    evenings: list[tuple[str, bytes]]
    matches: list[tuple[str, str, bytes | None]]
    steps: list[tuple[Any, ...]]
    receipts: list[tuple[str, str, bytes]]
    forgotten: list[tuple[str, str]]
    """Matches to delete."""


class Database(Protocol):
    """One blocking connection. It raises StoreError, and Conflict if a constraint fails."""

    def query(self, sql: str, values: Sequence[object]) -> list[Any]:
        """One statement, with `?` for each value, in a transaction of its own."""

    def write(self, rows: Rows, now: float) -> Collection[str]:
        """In one transaction. Returns the codes of the rooms that were still at their version."""

    def transact(self, statements: Sequence[tuple[str, Sequence[object]]]) -> bool:
        """In one transaction. If the first returns no row, the rest are not run: False."""

    def close(self) -> None: ...
