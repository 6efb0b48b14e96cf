"""Copying either kind of database to a file, and putting such a file back."""

import os
import tempfile
from pathlib import Path

from ofrenda.store import sqlite_file
from ofrenda.store.backups import sqlite
from ofrenda.store.interface import StoreError
from ofrenda.store.opening import file_of, is_postgres, need_driver

_DUMP = b"PGDMP"


def back_up(address: str, out: Path) -> None:
    """The file appears only once it is whole, and never in place of another."""
    if os.path.lexists(out):
        raise StoreError(f"{out} is already there")
    try:
        with tempfile.TemporaryDirectory(dir=out.parent, prefix=".ofrenda-") as folder:
            copy = Path(folder, out.name)
            copy.touch(0o600)
            _copy(address, copy)
            copy.rename(out)
    except OSError as error:
        raise StoreError(f"cannot write {out}: {error.strerror}") from error


def restore(backup: Path, address: str) -> Path | None:
    """Returns where the database that it replaces is kept, if there was one."""
    try:
        with backup.open("rb") as file:
            opening = file.read(len(sqlite_file.MAGIC))
    except OSError as error:
        raise StoreError(f"cannot read {backup}: {error.strerror}") from error
    if not opening.startswith((_DUMP, sqlite_file.MAGIC)):
        raise StoreError(f"{backup} is not a backup of Ofrenda's, or it is damaged")
    if opening.startswith(_DUMP) != is_postgres(address):
        needs = "an SQLite file" if is_postgres(address) else "postgresql://…"
        raise StoreError(f"{backup} is a backup of the other kind of database; give --db {needs}")
    if not is_postgres(address):
        return sqlite.restore(backup, file_of(address))
    need_driver()
    from ofrenda.store.backups import postgres

    folder = backup.parent if os.access(backup.parent, os.W_OK) else Path.cwd()
    kept = sqlite_file.unused_name(folder / "ofrenda.dump", "before-restore")
    postgres.restore(backup, address, keep=lambda: back_up(address, kept))
    return kept if kept.exists() else None


def _copy(address: str, copy: Path) -> None:
    if not is_postgres(address):
        return sqlite.back_up(file_of(address), copy)
    need_driver()
    from ofrenda.store.backups import postgres

    return postgres.back_up(address, copy)
