"""One open socket, as a room sees it."""

import asyncio
import hashlib
from collections import deque
from collections.abc import Awaitable, Callable

from msgspec.json import encode

from ofrenda.protocol.updates import Update


def key_of(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough to keep them out of the store."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Connection:
    """Sending never waits, so a slow phone holds nobody up."""

    def __init__(self, key: str, most_backlog: int) -> None:
        self.key = key
        self.closed = asyncio.Event()
        self._room_left = most_backlog
        self._outbox: deque[str] = deque()
        self._filled = asyncio.Event()

    def send(self, update: Update) -> None:
        self.send_text(encode(update).decode())

    def send_text(self, text: str) -> None:
        self._room_left -= len(text)
        if self._room_left < 0:
            self.closed.set()
        else:
            self._outbox.append(text)
            self._filled.set()

    async def pump(self, write: Callable[[str], Awaitable[None]]) -> None:
        while True:
            await self._filled.wait()
            self._filled.clear()
            while self._outbox:
                text = self._outbox.popleft()
                await write(text)
                self._room_left += len(text)
