"""The life of one socket: a hello, then requests until it closes."""

import asyncio
import secrets
import time
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from ofrenda.engine import IllegalMove, Record
from ofrenda.protocol import VERSION, RoomCode
from ofrenda.protocol.requests import Hello, Id, Message, Ping
from ofrenda.protocol.updates import Error, Pong, Welcome
from ofrenda.server import pages, requests, showing
from ofrenda.server.config import Config
from ofrenda.server.connection import Connection, key_of
from ofrenda.server.hall import Hall
from ofrenda.server.room import Room
from ofrenda.store import StoreError

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_TRY_AGAIN = 1013


class _Envelope(Record, frozen=True):
    """What can be read from a message that is otherwise wrong."""

    id: Id | None = None
    version: int = VERSION


class _Allowance:
    """A token bucket."""

    def __init__(self, config: Config) -> None:
        self._rate, self._burst = config.messages_a_second, config.message_burst
        self._left, self._checked = float(self._burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._left + (now - self._checked) * self._rate, self._burst)
        self._checked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


async def serve_socket(socket: WebSocket) -> None:
    hall: Hall = socket.app.state.hall
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        try:
            token, room = await _greet(socket, hall)
        except IllegalMove as refusal:
            error = Error(None, refusal.code, refusal.details)
            await socket.send_text(msgspec.json.encode(error).decode())
            await socket.close()
        except StoreError:
            await socket.close(_TRY_AGAIN)
        else:
            await _attend(socket, hall, room, token)
            await asyncio.wait_for(socket.close(_TRY_AGAIN), 1)


async def _greet(socket: WebSocket, hall: Hall) -> tuple[str, Room]:
    text = await _receive(socket, hall.config)
    if _envelope(text).version != VERSION:
        raise IllegalMove(RoomCode.WRONG_VERSION, version=VERSION)
    hello = _decode(text, hall.config)
    if not isinstance(hello, Hello):
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason="the first message must be hello")
    room = await hall.find(hello.room)
    if room is None:
        raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    return hello.token or secrets.token_urlsafe(24), room


async def _attend(socket: WebSocket, hall: Hall, room: Room, token: str) -> None:
    connection = Connection(key_of(token), hall.config.backlog_bytes)
    connection.send(Welcome(token, pages.build(), showing.games()))
    tasks = [
        asyncio.create_task(connection.pump(socket.send_text)),
        asyncio.create_task(_listen(socket, room, connection, hall.config)),
        asyncio.create_task(connection.closed.wait()),
    ]
    try:
        room.enter(connection)
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        hall.leave(room, connection)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _listen(socket: WebSocket, room: Room, connection: Connection, config: Config) -> None:
    allowance = _Allowance(config)
    while True:
        text = await _receive(socket, config)
        try:
            if not allowance.spend():
                raise IllegalMove(RoomCode.TOO_FAST)
            message = _decode(text, config)
            if isinstance(message, Hello):
                raise IllegalMove(RoomCode.BAD_MESSAGE, reason="hello was already said")
        except IllegalMove as refusal:
            connection.send(Error(_envelope(text).id, refusal.code, refusal.details))
            continue
        if isinstance(message, Ping):
            connection.send(Pong())
        else:
            # A socket that closes must not cut a change off between the store and memory.
            connection.send(await asyncio.shield(requests.answer(room, connection.key, message)))


async def _receive(socket: WebSocket, config: Config) -> str | bytes:
    async with asyncio.timeout(config.silence):
        frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | bytes = frame.get("text") or frame.get("bytes") or ""
    return text


def _decode(text: str | bytes, config: Config) -> Message:
    if len(text) > config.message_bytes:
        raise IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=config.message_bytes)
    try:
        return _MESSAGES.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200]) from error


def _envelope(text: str | bytes) -> _Envelope:
    try:
        return msgspec.json.decode(text, type=_Envelope)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return _Envelope()
