"""The store in one SQLite file."""

import os
import sqlite3
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from ofrenda.store import sqlite_file, sqlite_wiping
from ofrenda.store.interface import Conflict, Rows, StoreError
from ofrenda.store.store import Store

# One statement a table, however many rooms: each call into SQLite gives up the GIL, and must
# queue behind a busy event loop to get it back.
_ROOMS = """
    UPDATE rooms SET version = version + 1, touched = ? FROM (VALUES {})
    WHERE code = column1 AND version = column2
"""
_EVENINGS = "UPDATE rooms SET evening = column2 FROM (VALUES {}) WHERE code = column1"
_MATCHES = """
    INSERT INTO matches (room, id, finished) VALUES {}
    ON CONFLICT (id) DO UPDATE SET finished = excluded.finished
"""
_STEPS = "INSERT INTO steps VALUES {}"
_RECEIPTS = "INSERT OR REPLACE INTO receipts VALUES {}"
_FORGOTTEN = "DELETE FROM matches WHERE (room, id) IN (VALUES {})"

_WIPING_SECONDS = 2


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        sqlite_file.prepare(path)
        self._path, self._opened = path, path.stat()
        super().__init__(lambda: _Sqlite(path))

    async def _probe(self) -> None:
        await self.writer.run(lambda database: self._require_same_file())
        await super()._probe()
        # Each table's last page, which is where a file is most often cut short.
        for table in ("rooms", "matches", "steps", "decks"):
            await self.reader.query(f"SELECT max(rowid) FROM {table}")

    def _require_same_file(self) -> None:
        """SQLite goes on writing to a file that has been deleted."""
        if not (self._path.exists() and os.path.samestat(self._path.stat(), self._opened)):
            raise StoreError(f"{self._path} was moved or deleted while in use; restart the server")


class _Sqlite:
    def __init__(self, path: Path) -> None:
        self._path = path
        with sqlite_file.explained(path):
            self._db = sqlite_file.connect(path)
        self._lock = threading.Lock()
        self._wiping: threading.Timer | None = None
        self._has_deleted = False

    def query(self, sql: str, values: Sequence[object]) -> list[Any]:
        with self._using(deletes=sql.startswith("DELETE")):
            return self._db.execute(sql, values).fetchall()

    def transact(self, statements: Sequence[tuple[str, Sequence[object]]]) -> bool:
        with self._using(any(sql.startswith("DELETE") for sql, _ in statements)), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if not self._db.execute(*statements[0]).fetchall():
                return False
            for statement in statements[1:]:
                self._db.execute(*statement).fetchall()
        return True

    def write(self, rows: Rows, now: float) -> Collection[str]:
        with self._using(deletes=bool(rows.forgotten), is_frequent=True), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if self._for_all(_ROOMS, rows.rooms, now) < len(rows.rooms):
                raise Conflict(f"room {rows.rooms[0][0]} has moved on")
            self._for_all(_EVENINGS, rows.evenings)
            self._for_all(_MATCHES, rows.matches)
            self._for_all(_STEPS, [step[1:] for step in rows.steps])
            self._for_all(_RECEIPTS, rows.receipts)
            self._for_all(_FORGOTTEN, rows.forgotten)
        return {code for code, _ in rows.rooms}

    def close(self) -> None:
        with self._lock:
            if self._wiping:
                self._wiping.cancel()
            self._wiping = None
            self._db.close()

    @contextmanager
    def _using(self, deletes: bool, is_frequent: bool = False) -> Iterator[None]:
        """Any change may have replaced a name. Moves are too many to empty the -wal for each."""
        with self._lock, sqlite_file.explained(self._path):
            before = self._db.total_changes
            yield
            if self._db.total_changes != before:
                self._has_deleted |= deletes
                if deletes or not is_frequent:
                    with suppress(sqlite3.Error):  # the change itself is stored
                        sqlite_wiping.empty_log(self._db)
                self._wipe_soon()

    def _wipe_soon(self) -> None:
        if self._wiping is None:
            self._wiping = threading.Timer(_WIPING_SECONDS, self._wipe)
            self._wiping.daemon = True
            self._wiping.start()

    def _wipe(self) -> None:
        with self._lock:
            if self._wiping is None:
                return
            self._wiping = None
            with suppress(sqlite3.Error):
                if self._has_deleted:
                    self._has_deleted = False
                    sqlite_wiping.rewrite(self._db, if_under=sqlite_wiping.QUICK_WHEN_SERVING)
                if sqlite_wiping.empty_log(self._db):
                    return
            self._wipe_soon()

    def _for_all(self, sql: str, rows: Sequence[tuple[Any, ...]], *first: object) -> int:
        if not rows:
            return 0
        row = f"({','.join('?' * len(rows[0]))})"
        statement = sql.format(",".join([row] * len(rows)))
        return self._db.execute(statement, (*first, *chain.from_iterable(rows))).rowcount
