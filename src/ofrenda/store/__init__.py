"""Rooms, matches and decks, in SQLite or PostgreSQL."""

from ofrenda.store.backups import back_up, restore
from ofrenda.store.interface import Commit, Conflict, Peer, StoredRoom, StoreError
from ofrenda.store.opening import exclusively, file_of, is_postgres, open_store, settle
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
    "exclusively",
    "file_of",
    "is_postgres",
    "open_store",
    "restore",
    "settle",
]
