"""The store in one SQLite file."""

import sqlite3
import time
import zlib
from pathlib import Path
from typing import Any

from msgspec.json import decode, encode

from ofrenda.store import schema
from ofrenda.store.interface import Commit, Conflict, StoredRoom, StoredStep
from ofrenda.store.records import Evening, Finished, SavedDeck
from ofrenda.store.writer import Writer

_STEPS = "SELECT match, number, request, seat, move, events, state FROM steps WHERE match = ?"


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._writer = Writer(schema.connect(path))

    async def create(self, evening: Evening) -> bool:
        row = (evening.code, time.time(), encode(evening))
        sql = "INSERT OR IGNORE INTO rooms VALUES (?, 0, ?, ?)"
        return await self._writer.run(lambda db: db.execute(sql, row).rowcount == 1)

    async def load(self, code: str) -> StoredRoom | None:
        rows = await self._sql("SELECT version, evening FROM rooms WHERE code = ?", code)
        return StoredRoom(rows[0][0], decode(rows[0][1], type=Evening)) if rows else None

    async def latest_room(self, since: float) -> str | None:
        sql = "SELECT code FROM rooms WHERE touched > ? ORDER BY touched DESC LIMIT 1"
        return next((code for (code,) in await self._sql(sql, since)), None)

    async def commit(self, commit: Commit) -> None:
        await self._writer.run(lambda db: _write(db, commit))

    async def steps(self, match: str, first: int, count: int) -> list[StoredStep]:
        sql = f"{_STEPS} AND number >= ? ORDER BY number LIMIT ?"
        return [_step(row) for row in await self._sql(sql, match, first, count)]

    async def last_steps(self, match: str, count: int) -> list[StoredStep]:
        rows = await self._sql(f"{_STEPS} ORDER BY number DESC LIMIT ?", match, count)
        return [_step(row) for row in reversed(rows)]

    async def requests(self, match: str) -> list[str]:
        sql = "SELECT request FROM steps WHERE match = ? AND request IS NOT NULL ORDER BY number"
        return [request for (request,) in await self._sql(sql, match)]

    async def finished(self, match: str) -> Finished | None:
        sql = "SELECT finished FROM matches WHERE id = ? AND finished IS NOT NULL"
        rows = await self._sql(sql, match)
        return decode(rows[0][0], type=Finished) if rows else None

    async def save_deck(self, owner: str, deck: SavedDeck) -> None:
        await self._sql("REPLACE INTO decks VALUES (?, ?, ?)", owner, deck.id, encode(deck))

    async def deck(self, owner: str, deck_id: str) -> SavedDeck | None:
        rows = await self._sql("SELECT deck FROM decks WHERE owner = ? AND id = ?", owner, deck_id)
        return decode(rows[0][0], type=SavedDeck) if rows else None

    async def decks(self, owner: str) -> list[SavedDeck]:
        rows = await self._sql("SELECT deck FROM decks WHERE owner = ? ORDER BY rowid", owner)
        return [decode(deck, type=SavedDeck) for (deck,) in rows]

    async def delete_deck(self, owner: str, deck_id: str) -> None:
        await self._sql("DELETE FROM decks WHERE owner = ? AND id = ?", owner, deck_id)

    async def close(self) -> None:
        await self._writer.close()

    async def _sql(self, sql: str, *values: object) -> list[Any]:
        return await self._writer.run(lambda db: db.execute(sql, values).fetchall())


def _write(db: sqlite3.Connection, commit: Commit) -> None:
    moved = db.execute(
        "UPDATE rooms SET version = version + 1, touched = ?, evening = coalesce(?, evening)"
        " WHERE code = ? AND version = ?",
        (time.time(), commit.evening and encode(commit.evening), commit.code, commit.version),
    )
    if not moved.rowcount:
        raise Conflict(f"room {commit.code} was changed by another server")
    for step in commit.steps:
        if step.number == 0:
            db.execute("INSERT INTO matches VALUES (?, ?, NULL)", (step.match, commit.code))
        row = (*step[:-1], zlib.compress(step.state, 1))
        db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    if commit.finished:
        ending = (encode(commit.finished), commit.steps[-1].match)
        db.execute("UPDATE matches SET finished = ? WHERE id = ?", ending)


def _step(row: Any) -> StoredStep:
    step = StoredStep(*row)
    return step._replace(state=zlib.decompress(step.state))
