"""uvicorn's WebSocket, with a way to send that never waits, and defences against a bad client.

ASGI can send only by awaiting, which would take a queue and a task for every socket and most of
the time that a move costs. Receiving is plain ASGI.
"""

import asyncio
import time
import weakref
from struct import pack
from typing import Any

from msgspec.json import encode
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from ofrenda.protocol.updates import Update
from ofrenda.server.config import Config
from ofrenda.server.hosting import metrics
from ofrenda.server.hosting.allowances import Allowance

TRY_AGAIN = 1013

_TEXT = 0x81
_SLICE = 4096
_PROBE_SECONDS = 4
_FLOOD = 10
"""So many times the allowed rate of messages is past answering."""


def wire_of(socket: WebSocket) -> "Wire":
    wire: Wire = socket.scope["state"]["wire"]()
    return wire


async def receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = frame["text"] if frame.get("bytes") is None else frame["bytes"]
    return content


class Wire(WebSocketsSansIOProtocol):
    def __init__(self, limits: Config, app_state: dict[str, Any], **rest: Any) -> None:
        super().__init__(app_state={**app_state, "wire": weakref.ref(self)}, **rest)
        self._limits = limits
        self._frames = Allowance(_FLOOD * limits.messages_a_second, _FLOOD * limits.message_burst)
        self._heard = time.monotonic()
        self._watch: asyncio.TimerHandle | None = None

    @property
    def is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()

    def tell(self, update: Update) -> None:
        self.write(encode(update))

    def write(self, text: bytes) -> None:
        """Framed here: a server's frames are not masked, so that is only a header."""
        if self.conn.state is OPEN and not self.transport.is_closing():
            size = len(text)
            if size < 126:
                header = pack("!BB", _TEXT, size)
            elif size < 2**16:
                header = pack("!BBH", _TEXT, 126, size)
            else:
                header = pack("!BBQ", _TEXT, 127, size)
            self.transport.write(header + text)

    def hang_up(self) -> None:
        """The client is told to connect again."""
        if self.is_open:
            self.close_sent = True
            self.conn.send_close(TRY_AGAIN)
            self.transport.write(*self.conn.data_to_send())
            self.transport.close()

    def probe(self) -> None:
        if self.is_open and self._watch:
            self.conn.send_ping(b"")
            self.transport.write(*self.conn.data_to_send())
            self._heard = min(self._heard, time.monotonic() + _PROBE_SECONDS - self._limits.silence)
            self._watch.cancel()
            self._check_silence()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(self._limits.backlog_bytes)
        self._check_silence()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._watch:
            self._watch.cancel()
        self.conn.parser.close()  # the last cycle, so that a closed socket needs no collection

    def data_received(self, data: bytes) -> None:
        self._heard = time.monotonic()
        # In slices, so that a flood is cut off before it has all been parsed.
        for start in range(0, len(data), _SLICE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + _SLICE])

    def handle_events(self) -> None:
        if self._frames.spend(max(len(self.conn.events), 1)):
            super().handle_events()
        else:
            self._drop("flooding")

    def pause_writing(self) -> None:
        self._drop("not reading")

    def _check_silence(self) -> None:
        left = self._heard + self._limits.silence - time.monotonic()
        if left > 0:
            self._watch = self.loop.call_later(left + 0.01, self._check_silence)
        else:
            self._drop("silent")

    def _drop(self, reason: str) -> None:
        metrics.DROPPED.labels(reason).inc()
        self.transport.abort()
