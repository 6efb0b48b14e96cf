"""Rooms, matches and decks, in SQLite or PostgreSQL."""

from ofrenda.store.interface import Commit, Conflict, Peer, StoredRoom, StoreError
from ofrenda.store.opening import back_up, is_postgres, open_store
from ofrenda.store.sqlite import SqliteStore
from ofrenda.store.store import Store

__all__ = [
    "Commit",
    "Conflict",
    "Peer",
    "SqliteStore",
    "Store",
    "StoreError",
    "StoredRoom",
    "back_up",
    "is_postgres",
    "open_store",
]
