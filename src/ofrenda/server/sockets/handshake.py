"""How every socket begins: a hello that names a room, on this server or on another."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from msgspec.structs import replace
from starlette.types import Scope
from starlette.websockets import WebSocket, WebSocketDisconnect

from ofrenda.engine import IllegalMove
from ofrenda.protocol import VERSION, RoomCode
from ofrenda.protocol.requests import Hello
from ofrenda.protocol.updates import Error
from ofrenda.room.state import audience_key
from ofrenda.server.config import Config
from ofrenda.server.hosting import metrics
from ofrenda.server.hosting.allowances import address_of
from ofrenda.server.hosting.keys import SHARED_ROOM, key_in
from ofrenda.server.rooms.live import LiveRoom
from ofrenda.server.rooms.registry import Elsewhere, Registry
from ofrenda.server.sockets import frames, relay
from ofrenda.server.sockets.wire import receive, wire_of
from ofrenda.store import StoreError

log = logging.getLogger(__name__)

Serve: TypeAlias = Callable[[WebSocket, LiveRoom, Hello, str], Awaitable[None]]
"""Serves a socket until it closes. By now the hello has a token, and the text is its key."""


async def accept(socket: WebSocket, serve: Serve) -> None:
    registry: Registry = socket.app.state.registry
    secret = socket.headers.get(relay.HEADER)
    if secret is not None and not registry.cluster.is_my_secret(secret):
        await socket.close()
        return
    address = address_of(socket.scope) if secret is None else None
    try:
        await socket.accept()
        with registry.quotas.socket(address):
            await _greet(socket, registry, address, serve)
    except WebSocketDisconnect:
        pass
    except StoreError:
        await _refuse(socket, IllegalMove(RoomCode.STORAGE_FAILED))
    except IllegalMove as refusal:
        await _refuse(socket, refusal)
    except Exception:
        log.exception("a socket failed")
        await _refuse(socket, IllegalMove(RoomCode.SERVER_FAULT))
    wire_of(socket).hang_up()


async def _refuse(socket: WebSocket, refusal: IllegalMove) -> None:
    metrics.REFUSALS.labels(refusal.code).inc()
    if wire_of(socket).is_open:
        wire_of(socket).tell(Error(None, refusal.code, refusal.details))
        await socket.close()


async def _greet(socket: WebSocket, registry: Registry, address: str | None, serve: Serve) -> None:
    text = await receive(socket)
    hello = _hello(text, registry.config)
    token = hello.token or secrets.token_urlsafe(24)
    key, code = key_in(socket.scope, token), hello.room
    if watched := await registry.behind(code):
        key, code = audience_key(code.strip().upper(), key), watched
    if shared := socket.scope.get(SHARED_ROOM):
        socket.scope["client"] = (key, 0)
        registry.quotas.requests.spend(key)
        if hello.room.strip().upper() != shared:
            raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    elif address is not None:
        registry.quotas.requests.spend(address)
        await _check_code(registry, code, key, socket.scope)
    try:
        room = await registry.find(code)
    except Elsewhere as elsewhere:
        peer = elsewhere.peer
    else:
        if room is None:
            raise IllegalMove(RoomCode.NO_SUCH_ROOM)
        await serve(socket, room, replace(hello, token=token), key)
        return
    if address is not None:  # what was relayed once is never relayed again, so there are no loops
        await relay.relay(socket, text, peer, registry.cluster)


def _hello(text: str | bytes, config: Config) -> Hello:
    if frames.envelope(text).version != VERSION:
        raise IllegalMove(RoomCode.WRONG_VERSION, version=VERSION)
    hello = frames.decode(text, config)
    if not isinstance(hello, Hello):
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason="the first message must be hello")
    return hello


async def _check_code(registry: Registry, code: str, key: str, scope: Scope) -> None:
    """Once an address has guessed too often it learns nothing, but its guests still get back in."""
    evening = await registry.look_up(code)
    if evening is None:
        registry.quotas.codes.spend(scope)
        raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    if not evening.is_member(key):
        registry.quotas.codes.check(scope)
