"""Rooms, matches and decks on disk."""

from ofrenda.store.interface import Commit, Conflict, Store, StoredRoom, StoreError
from ofrenda.store.sqlite import SqliteStore

__all__ = ["Commit", "Conflict", "SqliteStore", "Store", "StoreError", "StoredRoom"]
