"""One open socket, as a room sees it."""

import hashlib
import time

from msgspec.json import encode
from starlette.websockets import WebSocket, WebSocketDisconnect

from ofrenda.protocol.updates import Update
from ofrenda.server.wire import Wire


def key_of(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough to keep them out of the store."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


async def receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = frame["text"] if frame.get("bytes") is None else frame["bytes"]
    return content


class Connection:
    """Sending never waits, so a slow phone holds nobody up."""

    def __init__(self, key: str, wire: Wire) -> None:
        self.key = key
        self.since = time.monotonic()
        self._wire = wire

    @property
    def is_open(self) -> bool:
        return self._wire.is_open

    def send(self, update: Update) -> None:
        self._wire.write(encode(update))

    def send_text(self, text: str) -> None:
        self._wire.write(text.encode())

    def close(self) -> None:
        self._wire.hang_up()
