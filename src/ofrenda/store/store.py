"""All that the server asks of a database, in the SQL that SQLite and PostgreSQL share."""

import time
from collections.abc import Callable, Collection
from typing import Any

import zstandard
from msgspec.json import decode, encode

from ofrenda.store.groups import GroupCommit
from ofrenda.store.interface import Commit, Database, Peer, StoredRoom, StoredStep
from ofrenda.store.lane import Lane
from ofrenda.store.records import Evening, Finished, SavedDeck

_STEPS = "SELECT match, number, request, seat, move, events, state FROM steps WHERE match = ?"


class Store:
    """As it stands, for a database that one server has to itself."""

    is_shared = False

    def __init__(self, connect: Callable[[], Database]) -> None:
        self._writer = Lane(connect())
        self._reader = Lane(connect())
        self._groups = GroupCommit(self._writer)

    async def check(self) -> None:
        """Raises StoreError if the database cannot be read."""
        await self._reader.query("SELECT 1 FROM rooms LIMIT 1")

    async def close(self) -> None:
        await self._groups.finish()
        await self._reader.close()
        await self._writer.close()

    # Rooms

    async def create(self, evening: Evening) -> bool:
        """At version 0. False if the code is taken."""
        sql = (
            "INSERT INTO rooms (code, version, touched, evening) VALUES (?, 0, ?, ?)"
            " ON CONFLICT DO NOTHING RETURNING code"
        )
        return bool(await self._writer.query(sql, evening.code, time.time(), encode(evening)))

    async def load(self, code: str) -> StoredRoom | None:
        rows = await self._reader.query("SELECT version, evening FROM rooms WHERE code = ?", code)
        return StoredRoom(rows[0][0], decode(rows[0][1], type=Evening)) if rows else None

    async def latest_room(self, since: float) -> str | None:
        """The code of the room that changed last, if that was after this Unix time."""
        sql = "SELECT code FROM rooms WHERE touched > ? ORDER BY touched DESC LIMIT 1"
        return next((code for (code,) in await self._reader.query(sql, since)), None)

    async def commit(self, commit: Commit) -> None:
        """Returns once it is on disk. The room's version goes up by one."""
        await self._groups.commit(commit)

    async def forget_rooms(self, before: float) -> int:
        """Delete those that last changed before this Unix time, with their matches."""
        forgotten = 0
        for (code,) in await self._reader.query("SELECT code FROM rooms WHERE touched < ?", before):
            # One at a time, so that moves are stored in between.
            sql = "DELETE FROM rooms WHERE code = ? AND touched < ? RETURNING code"
            forgotten += len(await self._writer.query(sql, code, before))
        return forgotten

    # Which server runs a room

    async def claim(self, code: str) -> StoredRoom | Peer | None:
        """Load a room in order to run it. If another server does, that server is returned."""
        return await self.load(code)

    async def release(self, code: str, version: int) -> None:
        """Let any server claim the room."""

    async def check_in(self, me: Peer) -> Collection[str]:
        """Say that this server is alive. Returns the ids of all that are.

        If its own is missing, it was taken for dead, and others may have claimed its rooms.
        """
        return {me.id}

    # Matches

    async def steps(self, match: str, first: int, count: int) -> list[StoredStep]:
        sql = f"{_STEPS} AND number >= ? ORDER BY number LIMIT ?"
        return [_step(row) for row in await self._reader.query(sql, match, first, count)]

    async def last_steps(self, match: str, count: int) -> list[StoredStep]:
        """Oldest first."""
        rows = await self._reader.query(f"{_STEPS} ORDER BY number DESC LIMIT ?", match, count)
        return [_step(row) for row in reversed(rows)]

    async def requests(self, match: str) -> list[str]:
        """Those that made the match's steps, oldest first."""
        sql = "SELECT request FROM steps WHERE match = ? AND request IS NOT NULL ORDER BY number"
        return [request for (request,) in await self._reader.query(sql, match)]

    async def finished(self, match: str) -> Finished | None:
        sql = "SELECT finished FROM matches WHERE id = ? AND finished IS NOT NULL"
        rows = await self._reader.query(sql, match)
        return decode(rows[0][0], type=Finished) if rows else None

    # Decks

    async def save_deck(self, owner: str, deck: SavedDeck) -> None:
        sql = (
            "INSERT INTO decks VALUES (?, ?, ?, ?) ON CONFLICT (owner, id)"
            " DO UPDATE SET saved = excluded.saved, deck = excluded.deck"
        )
        await self._writer.query(sql, owner, deck.id, time.time(), encode(deck))

    async def deck(self, owner: str, deck_id: str) -> SavedDeck | None:
        sql = "SELECT deck FROM decks WHERE owner = ? AND id = ?"
        rows = await self._reader.query(sql, owner, deck_id)
        return decode(rows[0][0], type=SavedDeck) if rows else None

    async def decks(self, owner: str) -> list[SavedDeck]:
        """The one saved last comes last."""
        sql = "SELECT deck FROM decks WHERE owner = ? ORDER BY saved, id"
        return [decode(deck, type=SavedDeck) for (deck,) in await self._reader.query(sql, owner)]

    async def delete_deck(self, owner: str, deck_id: str) -> None:
        await self._writer.query("DELETE FROM decks WHERE owner = ? AND id = ?", owner, deck_id)


def _step(row: Any) -> StoredStep:
    step = StoredStep(*row)
    return step._replace(state=zstandard.decompress(step.state))
