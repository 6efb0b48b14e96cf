"""How every socket begins: a hello that names a room, on this server or on another."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from msgspec.json import encode
from starlette.websockets import WebSocket, WebSocketDisconnect

from ofrenda.engine import IllegalMove
from ofrenda.protocol import VERSION, RoomCode
from ofrenda.protocol.requests import Hello
from ofrenda.protocol.updates import Error
from ofrenda.server import guests, messages
from ofrenda.server.config import Config
from ofrenda.server.connection import Connection, key_of, receive
from ofrenda.server.hall import Elsewhere, Hall
from ofrenda.server.hosting import metrics, relay
from ofrenda.server.hosting.allowances import address_of
from ofrenda.server.room import Room
from ofrenda.server.wire import wire_of
from ofrenda.store import StoreError

log = logging.getLogger(__name__)

Attend: TypeAlias = Callable[[WebSocket, Room, Connection, str], Awaitable[None]]
"""Serves a socket until it closes. The last argument is the client's token."""


async def admit(socket: WebSocket, attend: Attend) -> None:
    hall: Hall = socket.app.state.hall
    secret = socket.headers.get(relay.HEADER)
    if secret is not None and not hall.cluster.is_my_secret(secret):
        await socket.close()
        return
    address = address_of(socket.scope) if secret is None else None
    try:
        await socket.accept()
        with hall.quotas.socket(address):
            await _show_in(socket, hall, address, attend)
    except (WebSocketDisconnect, StoreError):
        pass  # a client that is hung up on tries again
    except IllegalMove as refusal:
        await _turn_away(socket, refusal)
    except Exception:
        log.exception("a socket failed")
        await _turn_away(socket, IllegalMove(RoomCode.SERVER_FAULT))
    wire_of(socket).hang_up()


async def _turn_away(socket: WebSocket, refusal: IllegalMove) -> None:
    metrics.REFUSALS.labels(refusal.code).inc()
    if wire_of(socket).is_open:
        wire_of(socket).write(encode(Error(None, refusal.code, refusal.details)))
        await socket.close()


async def _show_in(socket: WebSocket, hall: Hall, address: str | None, attend: Attend) -> None:
    text = await receive(socket)
    hello = _hello(text, hall.config)
    token = hello.token or secrets.token_urlsafe(24)
    key = key_of(token)
    if address is not None:
        hall.quotas.requests.spend(address)
        await _check_code(hall, hello.room, key, address)
    try:
        room = await hall.find(hello.room)
    except Elsewhere as elsewhere:
        peer = elsewhere.peer
    else:
        if room is None:
            raise IllegalMove(RoomCode.NO_SUCH_ROOM)
        await attend(socket, room, Connection(key, wire_of(socket)), token)
        return
    if address is not None:  # what was relayed once is never relayed again, so there are no loops
        await relay.relay(socket, text, peer, hall.cluster)


def _hello(text: str | bytes, config: Config) -> Hello:
    if messages.envelope(text).version != VERSION:
        raise IllegalMove(RoomCode.WRONG_VERSION, version=VERSION)
    hello = messages.decode(text, config)
    if not isinstance(hello, Hello):
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason="the first message must be hello")
    return hello


async def _check_code(hall: Hall, code: str, key: str, address: str) -> None:
    """Once an address has guessed too often it learns nothing, but its guests still get back in."""
    evening = await hall.look_up(code)
    if evening is None:
        hall.quotas.codes.spend(address)
        raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    if not guests.with_key(evening, key):
        hall.quotas.codes.check(address)
