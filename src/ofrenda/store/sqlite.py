"""The store in one SQLite file."""

import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from ofrenda.store import sqlite_file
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


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        sqlite_file.prepare(path)
        super().__init__(lambda: _Sqlite(sqlite_file.connect(path)))


class _Sqlite:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def query(self, sql: str, values: Sequence[object]) -> list[Any]:
        with _translated():
            return self._db.execute(sql, values).fetchall()

    def write(self, rows: Rows, now: float) -> Collection[str]:
        with _translated(), self._db:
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
        self._db.close()

    def _for_all(self, sql: str, rows: Sequence[tuple[Any, ...]], *first: object) -> int:
        if not rows:
            return 0
        row = f"({','.join('?' * len(rows[0]))})"
        statement = sql.format(",".join([row] * len(rows)))
        return self._db.execute(statement, (*first, *chain.from_iterable(rows))).rowcount


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
