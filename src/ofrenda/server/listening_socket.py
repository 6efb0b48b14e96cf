"""The life of one microphone's socket. It is apart from the game's, so no move waits for sound."""

import time

import msgspec
from starlette.websockets import WebSocket

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Hello, Ping
from ofrenda.protocol.updates import Error, Pong
from ofrenda.server import door
from ofrenda.server.connection import Connection, receive
from ofrenda.server.listening import Listening
from ofrenda.server.listening_messages import FromPhone, Microphone
from ofrenda.server.listening_room import Microphones, Phone
from ofrenda.server.room import Room
from ofrenda.speech import RATE

_MESSAGES: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)
_BYTES_A_SECOND = 2 * RATE
_LONGEST_TEXT = 1024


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
    await door.admit(socket, _attend)


async def _attend(socket: WebSocket, room: Room, connection: Connection, token: str) -> None:
    listening: Listening = socket.app.state.listening
    phone = Phone(connection)
    with listening.visit(room, phone) as microphones:
        await _listen(socket, microphones, phone)


async def _listen(socket: WebSocket, microphones: Microphones, phone: Phone) -> None:
    sound, talk = _Pace(), _Pace()  # apart, so that too much sound never blocks a mute
    while True:
        frame = await receive(socket)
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


def _decode(text: str) -> FromPhone:
    if len(text) > _LONGEST_TEXT:
        raise IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=_LONGEST_TEXT)
    try:
        return _MESSAGES.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200]) from error
