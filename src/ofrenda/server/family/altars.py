"""Keeps this server's rooms and their families in step.

A family is changed outside any room's lock, so no move waits for it. Its rooms then learn the new
version, and tell their screens, which fetch what they may see.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from ofrenda.engine import IllegalMove
from ofrenda.family import Family, FamilyCode, Portrait, changes
from ofrenda.protocol.requests import AtAltar, DeleteFamily
from ofrenda.room import Asked, FamilyChanged, Writes, receipts, roles
from ofrenda.room.records import Evening
from ofrenda.server.family import games, requests
from ofrenda.server.family.visitors import family_of, host_key, visitor_of
from ofrenda.server.rooms.live import LiveRoom
from ofrenda.server.rooms.registry import Registry
from ofrenda.store import Commit, Conflict, StoreError

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 1
_REQUEST_COST = 0.1
"""Of a heavy request, since each rewrites the whole family."""


def new_id() -> str:
    return secrets.token_hex(10)


class Altars:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._store = registry, registry.store
        self._turns = WeakKeyDictionary[LiveRoom, asyncio.Lock]()
        self._noted = WeakKeyDictionary[LiveRoom, Evening]()

    async def answer(
        self, live: LiveRoom, screen: int, request: AtAltar, payer: str, size: int
    ) -> Any:
        async with self._turn(live):
            room, key = live.room, live.room.screens[screen].key
            if receipt := receipts.find(room.receipts, key, request.id):
                return receipt.answer
            roles.joined(room, key)
            self._registry.quotas.heavy.spend(payer, _REQUEST_COST)
            self._registry.quotas.uploads.spend(payer, size)
            family = await family_of(self._store, room.evening)
            visitor, answer = visitor_of(room.evening, key, family), None
            if isinstance(request, DeleteFamily):
                if not visitor.is_keeper:
                    raise IllegalMove(FamilyCode.KEEPER_ONLY)
                await self.delete(family, but_room=live.code)
            else:
                requests.check_open_house(room.evening, family, visitor)
                changed = requests.applied(family, visitor, request)
                requests.check_clean(room.evening, request)
                answer = requests.answer(visitor, request, changed != family)
                if changed != family:
                    family_id = family.id or await self.found(live)
                    await self.change(family_id, lambda f: requests.applied(f, visitor, request))
            return await live.take(Asked(screen, request, answer=answer))

    async def found(self, live: LiveRoom) -> str:
        """The room names its family first, so that no family is ever stored without a room."""
        family_id = new_id()
        await live.take(FamilyChanged(family_id, 0))
        await self._store.families.create(noting(Family(family_id), live.room.evening))
        self._noted[live] = replace(live.room.evening, results=())
        return family_id

    async def change(
        self,
        family_id: str,
        change: Callable[[Family], Family],
        portraits: Mapping[str, Portrait] | None = None,
    ) -> None:
        stored = await self._store.families.change(family_id, change, portraits)
        if stored is None:
            raise IllegalMove(FamilyCode.NOT_ON_ALTAR)
        for live in self._live():
            if live.room.evening.family == family_id:
                await self._tell(live, family_id, stored.version)

    async def delete(self, family: Family, but_room: str | None = None) -> None:
        for code in set(family.rooms) - {but_room}:
            while (room := await self._store.load(code)) and room.evening.family == family.id:
                with suppress(Conflict):  # someone has just moved in it
                    await self._store.commit(Commit(code, room.version, Writes(deleted=True)))
        await self._store.families.delete(family.id)
        for live in self._live():
            if live.room.evening.family == family.id and live.code in set(family.rooms) - {
                but_room
            }:
                live.close()

    async def watch(self) -> None:
        """For what other servers change, and for games that end."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            try:
                await self._follow_versions()
            except StoreError:
                continue
            except Exception:
                log.exception("a room cannot be told of its family")
            await self.note_evenings()

    async def note_evenings(self) -> None:
        for live in self._live():
            evening, before = live.room.evening, self._noted.get(live)
            if not live.room.family_version or (before and _news(before) == _news(evening)):
                continue
            try:
                await self._note(before, evening)
            except StoreError:
                return
            except Exception:
                log.exception("room %s cannot tell its family of its games", live.code)
            self._noted[live] = evening

    async def _note(self, before: Evening | None, evening: Evening) -> None:
        family = await family_of(self._store, evening)
        played = await games.unrecorded(self._store, evening, family)
        if before and before.host == evening.host and host_key(before) == family.keeper:
            await self._store.families.hand_over(family.id, host_key(evening))  # her new phone
        with suppress(IllegalMove):  # it has just been deleted
            await self.change(family.id, lambda f: noting(changes.record(f, *played), evening))

    async def _follow_versions(self) -> None:
        known = [
            (live, live.room.evening.family or "", live.room.family_version)
            for live in self._live()
        ]
        versions = await self._store.families.versions([*{family_id for _, family_id, _ in known}])
        for live, family_id, version in known:
            if family_id in versions:
                await self._tell(live, family_id, versions[family_id])
            elif version and not self._turn(live).locked():
                live.close()  # it was deleted, and its screens must learn whether the room was too

    async def _tell(self, live: LiveRoom, family_id: str, version: int) -> None:
        if live.room.evening.family == family_id and live.room.family_version < version:
            await live.take(FamilyChanged(family_id, version))

    def _live(self) -> list[LiveRoom]:
        rooms = self._registry.rooms.values()
        return [live for live in rooms if live.room.evening.family and not live.closed]

    def _turn(self, live: LiveRoom) -> asyncio.Lock:
        """One request at a time, or two guests might each found the room's family."""
        return self._turns.setdefault(live, asyncio.Lock())


def _news(evening: Evening) -> object:
    return evening.family, host_key(evening), evening.results


def noting(family: Family, evening: Evening) -> Family:
    """The family knows its rooms and its keeper, and keeps no chain of a deleted replay."""
    deleted = {result.match for result in evening.results if not result.replay}
    return replace(
        family,
        keeper=family.keeper or host_key(evening),
        rooms=tuple(dict.fromkeys((*family.rooms, evening.code))),
        games=tuple(replace(g, chains=()) if g.id in deleted else g for g in family.games),
    )
