"""All the rooms: opening them, finding them, and putting idle ones away."""

import asyncio
import re
import secrets
from itertools import count

from ofrenda.catalog import GAMES
from ofrenda.server.config import Config
from ofrenda.server.connection import Connection
from ofrenda.server.room import Room
from ofrenda.store import Store
from ofrenda.store.records import Evening

# No vowels, so no words; and no B, V, M or N, which sound alike across a noisy room.
_LETTERS = "CDFGHJKLPQRSTWXZ"
_CODE = re.compile(f"[{_LETTERS}]{{4,12}}")


async def open_room(store: Store) -> str:
    """Four letters, and more only on a server so crowded that those are hard to find."""
    for attempt in count():
        code = "".join(secrets.choice(_LETTERS) for _ in range(4 + attempt // 2))
        if await store.create(Evening(code, game=next(iter(GAMES)))):
            break
    return code


class Hall:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.rooms: dict[str, Room] = {}
        self._idle: dict[str, asyncio.TimerHandle] = {}

    async def find(self, code: str) -> Room | None:
        code = code.strip().upper()
        if room := self._open(code):
            return room
        loaded = await Room.load(code, self.store, self.config) if _CODE.fullmatch(code) else None
        # Of those who knock at once, the first to load the room gives it to all.
        if loaded and not self._open(code):
            self.rooms[code] = loaded
            self._put_away_later(loaded)
        return self._open(code)

    def leave(self, room: Room, connection: Connection) -> None:
        room.leave(connection)
        if not room.audience.connections and self.rooms.get(room.evening.code) is room:
            self._put_away_later(room)

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        for timer in self._idle.values():
            timer.cancel()

    def _open(self, code: str) -> Room | None:
        room = self.rooms.get(code)
        return None if room is None or room.closed else room

    def _put_away_later(self, room: Room) -> None:
        code = room.evening.code
        if timer := self._idle.get(code):
            timer.cancel()
        loop = asyncio.get_running_loop()
        self._idle[code] = loop.call_later(self.config.idle, self._put_away, code)

    def _put_away(self, code: str) -> None:
        del self._idle[code]
        if not self.rooms[code].audience.connections:
            self.rooms.pop(code).close()
