"""Families and their portraits. Each has a version of its own, so any server may change one."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec.json import decode, encode
from msgspec.structs import replace

from ofrenda.family import Family, Portrait, shelf
from ofrenda.store.connection import Connection

Size: TypeAlias = Literal["large", "small"]
_Statement: TypeAlias = tuple[str, Sequence[object]]

_SIZES: tuple[Size, ...] = ("large", "small")
_IDS_AT_A_TIME = 500


class StoredFamily(NamedTuple):
    version: int
    family: Family


class FamilySummary(NamedTuple):
    id: str
    name: str
    """Its own, or else those of the first few on its altar."""
    people: int
    touched: float


class Families:
    def __init__(self, reader: Connection, writer: Connection) -> None:
        self._reader, self._writer = reader, writer

    async def create(self, family: Family, portraits: Mapping[str, Portrait] | None = None) -> None:
        """At version 1. If it is there already, it stays as it is."""
        sql = "INSERT INTO families VALUES (?, 1, ?, ?) ON CONFLICT DO NOTHING RETURNING id"
        pictures = _insertions(family, portraits or {})
        await self._transact((sql, (family.id, time.time(), encode(family))), *pictures)

    async def load(self, family_id: str) -> StoredFamily | None:
        sql = "SELECT version, family FROM families WHERE id = ?"
        rows = await self._reader.query(sql, family_id)
        return StoredFamily(rows[0][0], decode(rows[0][1], type=Family)) if rows else None

    async def change(
        self,
        family_id: str,
        change: Callable[[Family], Family],
        portraits: Mapping[str, Portrait] | None = None,
    ) -> StoredFamily | None:
        """`change` runs again if another change got in first. None if there is no such family.

        The portraits that it takes on are stored with it, and those that it drops are deleted.
        """
        while stored := await self.load(family_id):
            version, old = stored
            if (new := change(old)) == old:
                return stored
            swap = (
                "UPDATE families SET version = version + 1, touched = ?, family = ?"
                " WHERE id = ? AND version = ? RETURNING id"
            )
            if await self._transact(
                (swap, (time.time(), encode(new), family_id, version)),
                *_insertions(new, portraits or {}),
                *_deletions(family_id, old.pictures - new.pictures),
            ):
                return StoredFamily(version + 1, new)
        return None

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        """Of those that exist."""
        versions: dict[str, int] = {}
        for start in range(0, len(ids), _IDS_AT_A_TIME):
            some = ids[start : start + _IDS_AT_A_TIME]
            sql = f"SELECT id, version FROM families WHERE id IN ({','.join('?' * len(some))})"
            versions.update(await self._reader.query(sql, *some))
        return versions

    async def picture(self, family_id: str, picture: str, size: Size) -> bytes | None:
        sql = "SELECT picture FROM portraits WHERE family = ? AND id = ?"
        rows = await self._reader.query(sql, family_id, _row_id(picture, size))
        return bytes(rows[0][0]) if rows else None

    async def portraits(self, family: Family) -> dict[str, Portrait]:
        """Of those whom everyone sees, by picture. Singly, so that other reads get in between."""
        found = {}
        for picture in filter(None, (person.life.picture for person in family.people)):
            large, small = [await self.picture(family.id, picture, size) for size in _SIZES]
            if large and small:
                found[picture] = Portrait(large, small)
        return found

    async def listing(self) -> list[FamilySummary]:
        """The one that changed last comes first."""
        found = []
        sql = "SELECT id, touched FROM families ORDER BY touched DESC"
        for family_id, touched in await self._reader.query(sql):
            if stored := await self.load(family_id):
                people = stored.family.people
                name = stored.family.name or ", ".join(each.life.name for each in people[:3])
                found.append(FamilySummary(family_id, name, len(people), touched))
        return found

    async def hand_over(self, family_id: str, key: str) -> None:
        await self.change(family_id, lambda family: replace(family, keeper=key))

    async def delete(self, family_id: str) -> None:
        """With its portraits and decks."""
        await self._transact(
            ("DELETE FROM families WHERE id = ? RETURNING id", (family_id,)),
            ("DELETE FROM decks WHERE owner = ?", (shelf(family_id),)),
        )

    async def _transact(self, *statements: _Statement) -> bool:
        return await self._writer.run(lambda database: database.transact(statements))


def _row_id(picture: str, size: Size) -> str:
    return f"{picture}/{size}"


def _insertions(family: Family, portraits: Mapping[str, Portrait]) -> list[_Statement]:
    sql = "INSERT INTO portraits VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    return [
        (sql, (family.id, _row_id(picture, size), getattr(portraits[picture], size)))
        for picture in family.pictures & portraits.keys()
        for size in _SIZES
    ]


def _deletions(family_id: str, pictures: Collection[str]) -> list[_Statement]:
    sql = "DELETE FROM portraits WHERE family = ? AND id = ?"
    return [(sql, (family_id, _row_id(picture, size))) for picture in pictures for size in _SIZES]
