"""Open an SQLite file, and bring it up to this release's format."""

import sqlite3
from pathlib import Path

from ofrenda.store.interface import StoreError

_APPLICATION_ID = int.from_bytes(b"OFRE")

MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, version INTEGER NOT NULL, touched REAL NOT NULL,
        evening BLOB NOT NULL
    );
    CREATE TABLE matches (id TEXT PRIMARY KEY, room TEXT NOT NULL, finished BLOB);
    CREATE TABLE steps (
        match TEXT NOT NULL, number INTEGER NOT NULL, request TEXT, seat INTEGER, move BLOB,
        events BLOB NOT NULL, state BLOB NOT NULL, PRIMARY KEY (match, number)
    );
    CREATE TABLE decks (
        owner TEXT NOT NULL, id TEXT NOT NULL, deck BLOB NOT NULL, PRIMARY KEY (owner, id)
    );
    """,
)
"""The file's `user_version` counts those that have run."""


def connect(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot open {path}: {error}") from error
    try:
        _migrate(db)
    except (StoreError, sqlite3.Error) as error:
        db.close()
        raise StoreError(f"cannot open {path}: {error}") from error
    return db


def _migrate(db: sqlite3.Connection) -> None:
    # Look before writing anything, so that a file that is not ours stays untouched.
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (application,) = db.execute("PRAGMA application_id").fetchone()
    if application != _APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError("it is another program's database")
    if version > len(MIGRATIONS):
        raise StoreError("it was written by a newer release of Ofrenda")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script} PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )
