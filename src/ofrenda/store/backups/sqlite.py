"""Backups of an SQLite file."""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from ofrenda.store import sqlite_file
from ofrenda.store.interface import StoreError
from ofrenda.store.sqlite_file import beside, explained


def back_up(path: Path, copy: Path) -> None:
    """The copy is the database as it was at one instant. Writers carry on meanwhile."""
    if not path.is_file():
        raise StoreError(f"there is no database at {path}")
    with explained(path, "back up", "keep your earlier backups"):
        _copy(path, copy)


def restore(backup: Path, path: Path) -> Path | None:
    if path.exists() and path.samefile(backup):
        raise StoreError(f"{backup} is the database itself")
    if _is_foreign(path):
        raise StoreError(f"cannot replace {path}: it is another program's database")
    with sqlite_file.claimed(path, "stop it first"):
        with explained(path.parent, "write in"):
            _give_away(beside(path, ".lock"), path)
            folder = tempfile.TemporaryDirectory(dir=path.parent, prefix=".ofrenda-")
        with folder:
            draft = Path(folder.name, path.name)
            with explained(backup, "restore", "try an earlier backup"):
                draft.touch(0o600)
                _copy(backup, draft)
                sqlite_file.prepare(draft)
            with explained(path, "replace"):
                _give_away(draft, path)
                kept = _set_aside(path)
                draft.replace(path)
    return kept


def _copy(path: Path, copy: Path) -> None:
    """Row by row, so that nothing which was deleted comes along in a free page."""
    with closing(sqlite_file.look_at(path)) as db:
        if not sqlite_file.checked_format(db):
            raise StoreError("it is empty")
        db.execute("VACUUM INTO ?", (str(copy.resolve()),))
    with copy.open("r+b") as file:
        os.fsync(file.fileno())


def _is_foreign(path: Path) -> bool:
    """A file that cannot be read at all may be the damaged one that is to be replaced."""
    with suppress(OSError, sqlite3.Error), closing(sqlite_file.look_at(path)) as db:
        return sqlite_file.is_foreign(db)
    return False


def _give_away(file: Path, database: Path) -> None:
    """What root restores belongs to the user who serves it."""
    if sys.platform != "win32" and os.geteuid() == 0 and file.exists():
        places = (place.stat() for place in (database, database.parent) if place.exists())
        if owner := next((place for place in places if place.st_uid != 0), None):
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _set_aside(path: Path) -> Path | None:
    """With its -wal, which may hold its latest moves, and must not meet the new file."""
    kept = sqlite_file.unused_name(path, "before-restore")
    beside(path, "-shm").unlink(missing_ok=True)
    for ending in ("-wal", "-journal", ""):
        with suppress(FileNotFoundError):
            beside(path, ending).rename(beside(kept, ending))
    if not kept.exists():
        return None
    if beside(kept, "-wal").exists() and _is_sound(kept):
        sqlite_file.settle(kept)
    return kept


def _is_sound(path: Path) -> bool:
    with suppress(StoreError), explained(path), closing(sqlite_file.look_at(path)) as db:
        return bool(sqlite_file.checked_format(db))
    return False
