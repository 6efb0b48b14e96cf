"""Either kind of database, by its address: a file's path, or postgresql://…"""

import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

from ofrenda.store import sqlite_file
from ofrenda.store.interface import StoreError
from ofrenda.store.sqlite import SqliteStore
from ofrenda.store.store import Store


def is_postgres(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))


def open_store(address: str) -> Store:
    if not is_postgres(address):
        return SqliteStore(_path(address))
    _need_driver()
    from ofrenda.store.postgres import PostgresStore

    return PostgresStore(address)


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


def _copy(address: str, copy: Path) -> None:
    if not is_postgres(address):
        return sqlite_file.back_up(_path(address), copy)
    _need_driver()
    from ofrenda.store import postgres_schema

    return postgres_schema.back_up(address, copy)


def _path(address: str) -> Path:
    if "://" in address:
        raise StoreError(
            f"expected a file or postgresql://…, not {address.partition('://')[0]}://…"
        )
    return Path(address).expanduser()


def _need_driver() -> None:
    if not find_spec("psycopg"):
        raise StoreError('PostgreSQL needs its extra; in the checkout: pip install ".[postgres]"')
