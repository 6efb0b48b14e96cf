"""An SQLite file: its tables, whether this release may open it, and its backups."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ofrenda.store.interface import NEWER_RELEASE, StoreError

_APPLICATION_ID = int.from_bytes(b"OFRE")
_OLDEST_SQLITE = (3, 35)

MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, version INTEGER NOT NULL, touched REAL NOT NULL,
        evening BLOB NOT NULL
    );
    CREATE TABLE matches (id TEXT PRIMARY KEY, room TEXT NOT NULL, finished BLOB);
    CREATE INDEX matches_by_room ON matches (room);
    CREATE TABLE steps (
        match TEXT NOT NULL, number INTEGER NOT NULL, request TEXT, seat INTEGER, move BLOB,
        events BLOB NOT NULL, state BLOB NOT NULL, PRIMARY KEY (match, number)
    );
    CREATE TABLE decks (
        owner TEXT NOT NULL, id TEXT NOT NULL, saved REAL NOT NULL, deck BLOB NOT NULL,
        PRIMARY KEY (owner, id)
    );
    CREATE TRIGGER forget_matches AFTER DELETE ON rooms BEGIN
        DELETE FROM steps WHERE match IN (SELECT id FROM matches WHERE room = old.code);
        DELETE FROM matches WHERE room = old.code;
    END;
    """,
)
"""The file's `user_version` counts those that have run."""


def prepare(path: Path) -> None:
    """Make the file, or bring it up to this release's format."""
    try:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StoreError(f"it needs SQLite 3.35, and Python has {sqlite3.sqlite_version}")
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # it will hold every hand and every seed
        with closing(_look_at(path)) as db:
            done = _format(db)
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(MIGRATIONS[done:], start=done + 1):
                db.executescript(
                    f"BEGIN IMMEDIATE; {script} PRAGMA application_id = {_APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
    except (StoreError, OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot open {path}: {error}") from error


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # without it, macOS leaves a commit in the drive's cache
    return db


def back_up(path: Path, copy: Path) -> None:
    """The copy is the database as it was at one instant. Writers carry on meanwhile."""
    if not path.is_file():
        raise StoreError(f"there is no database at {path}")
    try:
        with closing(_look_at(path)) as db, closing(connect(copy)) as target:
            if not _format(db):
                raise StoreError("it is empty")
            db.backup(target)
            if target.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StoreError("it is damaged")
    except (StoreError, sqlite3.Error) as error:
        raise StoreError(f"cannot back up {path}: {error}") from error


def _look_at(path: Path) -> sqlite3.Connection:
    """Leaves no trace: a writer would fold in a log that it found, a reader leave one behind."""
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)


def _format(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    (application,) = db.execute("PRAGMA application_id").fetchone()
    if application != _APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError("it is another program's database")
    if version > len(MIGRATIONS):
        raise StoreError(NEWER_RELEASE)
    return version
