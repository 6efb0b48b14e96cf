"""Either kind of database, by its address: a file's path, or postgresql://…"""

from contextlib import AbstractContextManager, nullcontext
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
        return SqliteStore(file_of(address))
    need_driver()
    from ofrenda.store.postgres import PostgresStore

    return PostgresStore(address)


def exclusively(address: str) -> AbstractContextManager[None]:
    """Around a server's whole life. Servers can share PostgreSQL, but not a file."""
    if is_postgres(address):
        return nullcontext()
    return sqlite_file.claimed(file_of(address), "use that one, or add --db FILE")


def settle(address: str) -> None:
    """Once a server has stopped, however hastily."""
    if not is_postgres(address):
        sqlite_file.settle(file_of(address))


def file_of(address: str) -> Path:
    if "://" in address:
        raise StoreError(
            f"expected a file or postgresql://…, not {address.partition('://')[0]}://…"
        )
    return Path(address).expanduser().resolve()


def need_driver() -> None:
    if not find_spec("psycopg"):
        raise StoreError('PostgreSQL needs its extra; in the checkout: pip install ".[postgres]"')
