"""The game's socket, after its hello: requests and their answers until it closes."""

import asyncio

from starlette.websockets import WebSocket

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Hello, Ping
from ofrenda.protocol.updates import Error, Ok, Pong, Welcome
from ofrenda.server import door, guests, messages, pages, requests, showing
from ofrenda.server.config import Limits
from ofrenda.server.connection import Connection, receive
from ofrenda.server.hall import Hall
from ofrenda.server.hosting import metrics
from ofrenda.server.hosting.allowances import Allowance
from ofrenda.server.room import Room


async def serve_socket(socket: WebSocket) -> None:
    await door.admit(socket, _attend)


async def _attend(socket: WebSocket, room: Room, connection: Connection, token: str) -> None:
    hall: Hall = socket.app.state.hall
    limits = hall.config
    _make_way(room, connection.key, limits)
    connection.send(Welcome(token, pages.build(), showing.games()))
    try:
        room.enter(connection)
        # As a task, so that a message does not wake every middleware's frame on its way in.
        await asyncio.create_task(_converse(socket, room, connection, limits))
    finally:
        hall.leave(room, connection)


async def _converse(socket: WebSocket, room: Room, connection: Connection, limits: Limits) -> None:
    allowance = Allowance(limits.messages_a_second, limits.message_burst)
    while not room.closed:
        text = await receive(socket)
        reply = await _answer(room, connection.key, text, allowance, limits)
        if isinstance(reply, Error):
            metrics.REFUSALS.labels(reply.code).inc()
        connection.send(reply)


async def _answer(
    room: Room, key: str, text: str | bytes, allowance: Allowance, limits: Limits
) -> Ok | Error | Pong:
    try:
        if not allowance.spend():
            raise IllegalMove(RoomCode.TOO_FAST)
        message = messages.decode(text, limits)
        if isinstance(message, Hello):
            raise IllegalMove(RoomCode.BAD_MESSAGE, reason="hello was already said")
    except IllegalMove as refusal:
        return Error(messages.envelope(text).id, refusal.code, refusal.details)
    return Pong() if isinstance(message, Ping) else await requests.answer(room, key, message)


def _make_way(room: Room, key: str, limits: Limits) -> None:
    """However many are looking on, a guest gets back in."""
    here = [connection for connection in room.audience.connections if connection.is_open]
    own = [connection for connection in here if connection.key == key]
    if len(own) >= limits.guest_sockets:
        min(own, key=lambda connection: connection.since).close()
    elif not guests.with_key(room.evening, key):
        joined = {guest.key for guest in room.evening.guests}
        if sum(connection.key not in joined for connection in here) >= limits.onlookers:
            raise IllegalMove(RoomCode.ROOM_FULL, most=limits.onlookers)
