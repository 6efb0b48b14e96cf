"""What the routes share: who is asking, and the one way to answer or refuse."""

from collections.abc import Mapping
from enum import StrEnum
from ipaddress import ip_address
from urllib.parse import quote

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from ofrenda.engine import IllegalMove
from ofrenda.family import FamilyCode
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Token
from ofrenda.protocol.updates import Error
from ofrenda.room.records import Evening
from ofrenda.server.hosting import metrics
from ofrenda.server.hosting.keys import key_in
from ofrenda.server.rooms.registry import Registry

_STATUS: dict[str, int] = {
    RoomCode.NO_TOKEN: 401,
    RoomCode.PASSWORD_NEEDED: 401,
    RoomCode.WRONG_PASSWORD: 401,
    RoomCode.WRONG_ORIGIN: 403,
    RoomCode.HOST_ONLY: 403,
    RoomCode.AT_HOME_ONLY: 403,
    RoomCode.NO_GAME: 404,
    RoomCode.NO_SUCH_DECK: 404,
    RoomCode.NO_SUCH_GAME: 404,
    RoomCode.NO_SUCH_ROOM: 404,
    RoomCode.MESSAGE_TOO_BIG: 413,
    RoomCode.TOO_FAST: 429,
    RoomCode.TOO_MANY_TRIES: 429,
    RoomCode.SERVER_FAULT: 500,
    RoomCode.SERVER_FULL: 503,
    RoomCode.STORAGE_FAILED: 503,
    FamilyCode.NOT_YOURS: 403,
    FamilyCode.NOT_ON_ALTAR: 404,
    FamilyCode.NO_PICTURE: 404,
    FamilyCode.TOO_MANY_PIXELS: 413,
    FamilyCode.NOT_A_PICTURE: 415,
    FamilyCode.HEIC_PICTURE: 415,
}


class Refused(IllegalMove):
    """A route may raise any IllegalMove. This one names its status."""

    def __init__(self, status: int, code: StrEnum, **details: str | int) -> None:
        super().__init__(code, **details)
        self.status = status


def json(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def download(content: bytes, media_type: str, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return Response(content, headers=headers, media_type=media_type)


def refusal(error: IllegalMove) -> Response:
    code, details = error.code, error.details
    metrics.REFUSALS.labels(code).inc()
    status = error.status if isinstance(error, Refused) else _STATUS.get(code, 400)
    headers = {"Retry-After": str(details["seconds"])} if "seconds" in details else None
    return json(Error(None, code, details), status, headers)


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.registry
    return registry


def is_on_the_network(request: Request) -> bool:
    """The caller has a private address, and has not come through a proxy that says so."""
    forwarded = {"x-forwarded-for", "forwarded", "x-real-ip"} & set(request.headers)
    return not forwarded and bool(request.client and ip_address(request.client.host).is_private)


def key_from(request: Request) -> str:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    try:
        return key_in(request.scope, msgspec.convert(token, Token))
    except msgspec.ValidationError:
        raise IllegalMove(RoomCode.NO_TOKEN) from None


async def room_of_member(request: Request, code: str | None) -> Evening | None:
    """The room, if the caller is its guest or a screen that it has let in."""
    key, registry = key_from(request), registry_of(request)
    evening = await registry.look_up(code) if code else None
    if evening is None or evening.is_member(key):
        return evening
    live = registry.rooms.get(evening.code)
    return evening if live and key in live.room.watching else None


async def body_of(request: Request, most: int, too_big: IllegalMove | None = None) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_big or IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=most)
    return bytes(body)
