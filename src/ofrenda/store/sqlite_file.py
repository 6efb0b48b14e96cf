"""An SQLite file: its tables, whether this release may open it, and its backups."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ofrenda.store.interface import NEWER_RELEASE, StoreError
from ofrenda.store.migrations import MIGRATIONS

_APPLICATION_ID = int.from_bytes(b"OFRE")
_OLDEST_SQLITE = (3, 35)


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
            for number, migration in enumerate(MIGRATIONS[done:], start=done + 1):
                db.executescript(f"BEGIN IMMEDIATE; {migration.sqlite}")
                for convert in migration.convert:
                    convert(lambda sql, values: db.execute(sql, values).fetchall())
                db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {number}")
                db.commit()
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
