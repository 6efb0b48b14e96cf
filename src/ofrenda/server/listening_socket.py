"""The life of one microphone's socket. It is apart from the game's, so no move waits for sound."""

import asyncio
import time
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from ofrenda.engine import IllegalMove
from ofrenda.protocol import VERSION, RoomCode
from ofrenda.protocol.requests import Hello, Ping
from ofrenda.protocol.updates import Error, Pong
from ofrenda.server.connection import Connection, key_of
from ofrenda.server.hall import Hall
from ofrenda.server.listening import Listening
from ofrenda.server.listening_messages import FromPhone, Microphone
from ofrenda.server.listening_room import Microphones, Phone
from ofrenda.server.room import Room
from ofrenda.speech import RATE
from ofrenda.store import StoreError

_MESSAGES: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)
_BYTES_A_SECOND = 2 * RATE
_LONGEST_TEXT = 1024
_BACKLOG = 64 * 1024
_TRY_AGAIN = 1013


class _Pace:
    """Sound may come as fast as it is spoken, and in a burst after the Wi-Fi has stalled."""

    SPEED, BURST, LEAST = 1.25, 5.0, 0.02

    def __init__(self) -> None:
        self._left, self._checked = self.BURST, time.monotonic()

    def spend(self, seconds: float) -> None:
        now, cost = time.monotonic(), max(seconds, self.LEAST)
        self._left = min(self._left + (now - self._checked) * self.SPEED, self.BURST)
        self._checked = now
        if cost > self._left:
            raise IllegalMove(RoomCode.TOO_FAST)
        self._left -= cost


async def serve_microphone(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        try:
            key, room = await _greet(socket)
        except IllegalMove as refusal:
            error = Error(None, refusal.code, refusal.details)
            await socket.send_text(msgspec.json.encode(error).decode())
            await socket.close()
        except StoreError:
            await socket.close(_TRY_AGAIN)
        else:
            await _attend(socket, room, Phone(Connection(key, _BACKLOG)))
            await asyncio.wait_for(socket.close(_TRY_AGAIN), 1)


async def _greet(socket: WebSocket) -> tuple[str, Room]:
    hall: Hall = socket.app.state.hall
    frame = await _receive(socket)
    hello = _decode(frame) if isinstance(frame, str) else None
    if not isinstance(hello, Hello):
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason="the first message must be hello")
    if hello.version != VERSION:
        raise IllegalMove(RoomCode.WRONG_VERSION, version=VERSION)
    if (room := await hall.find(hello.room)) is None:
        raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    return key_of(hello.token or ""), room


async def _attend(socket: WebSocket, room: Room, phone: Phone) -> None:
    listening: Listening = socket.app.state.listening
    with listening.visit(room, phone) as microphones:
        tasks = [
            asyncio.create_task(phone.connection.pump(socket.send_text)),
            asyncio.create_task(_listen(socket, microphones, phone)),
            asyncio.create_task(phone.connection.closed.wait()),
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _listen(socket: WebSocket, microphones: Microphones, phone: Phone) -> None:
    sound, talk = _Pace(), _Pace()  # apart, so that too much sound never blocks a mute
    while True:
        frame = await _receive(socket)
        try:
            if isinstance(frame, bytes):
                sound.spend(_seconds(frame))
                microphones.feed(phone, frame)
            else:
                talk.spend(0.1)
                _answer(_decode(frame), microphones, phone)
        except IllegalMove as refusal:
            phone.connection.send(Error(None, refusal.code, refusal.details))


def _answer(message: FromPhone, microphones: Microphones, phone: Phone) -> None:
    match message:
        case Microphone(on):
            microphones.switch(phone, on)
        case Ping():
            phone.connection.send(Pong())
        case Hello():
            raise IllegalMove(RoomCode.BAD_MESSAGE, reason="hello was already said")


def _seconds(pcm: bytes) -> float:
    if len(pcm) > _BYTES_A_SECOND:
        raise IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=_BYTES_A_SECOND)
    if not pcm or len(pcm) % 2:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason="sound must be whole 16-bit samples")
    return len(pcm) / _BYTES_A_SECOND


async def _receive(socket: WebSocket) -> str | bytes:
    async with asyncio.timeout(socket.app.state.hall.config.silence):
        frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = frame["text"] if frame.get("bytes") is None else frame["bytes"]
    return content


def _decode(text: str) -> FromPhone:
    if len(text) > _LONGEST_TEXT:
        raise IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=_LONGEST_TEXT)
    try:
        return _MESSAGES.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200]) from error
