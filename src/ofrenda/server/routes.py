"""The few things that go over plain HTTP."""

import io
import secrets
from collections.abc import Mapping
from functools import lru_cache
from ipaddress import ip_address

import msgspec
import prometheus_client
import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda.engine import IllegalMove, Record
from ofrenda.protocol import RoomCode
from ofrenda.protocol.updates import Error
from ofrenda.server import pages, replays
from ofrenda.server.hall import Hall, open_room
from ofrenda.server.hosting import metrics
from ofrenda.server.hosting.allowances import address_of

_LONGEST_LINK = 300
_LONGEST_FORM = 4096
_STATUS: dict[str, int] = {
    RoomCode.PASSWORD_NEEDED: 401,
    RoomCode.WRONG_PASSWORD: 401,
    RoomCode.WRONG_ORIGIN: 403,
    RoomCode.MESSAGE_TOO_BIG: 413,
    RoomCode.TOO_FAST: 429,
    RoomCode.TOO_MANY_TRIES: 429,
    RoomCode.SERVER_FULL: 503,
}


class _NewRoom(Record, frozen=True):
    password: str | None = None


def json(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def refuse(code: str, status: int, **details: str | int) -> Response:
    metrics.REFUSALS.labels(code).inc()
    headers = {"Retry-After": str(details["seconds"])} if "seconds" in details else None
    return json(Error(None, code, details), status, headers)


def refusal(error: IllegalMove) -> Response:
    """The answer to whatever a route raises."""
    return refuse(error.code, _STATUS.get(error.code, 400), **error.details)


async def health(request: Request) -> Response:
    await _hall(request).store.check()
    return json({"ok": True, "build": pages.build()})


async def measurements(request: Request) -> Response:
    """Only for a caller on a private network that has not come through a proxy."""
    forwarded = {"x-forwarded-for", "forwarded", "x-real-ip"} & set(request.headers)
    if forwarded or not (request.client and ip_address(request.client.host).is_private):
        return Response(status_code=404)
    hall = _hall(request)
    metrics.ROOMS.set(len(hall.rooms))
    metrics.SOCKETS.set(hall.quotas.open_sockets)
    text = prometheus_client.generate_latest()
    return Response(text, media_type=prometheus_client.CONTENT_TYPE_LATEST)


async def addresses(request: Request) -> Response:
    return json({"addresses": _hall(request).config.addresses})


async def create_room(request: Request) -> Response:
    hall, address = _hall(request), address_of(request.scope)
    if hall.config.room_password:
        _check_password(hall, address, (await _form(request)).password)
    if hall.is_full:
        raise IllegalMove(RoomCode.SERVER_FULL)
    hall.quotas.rooms.spend(address)
    return json({"code": await open_room(hall.store, hall.config.code_letters)}, 201)


async def qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if not 0 < len(link.encode()) <= _LONGEST_LINK:
        return refuse(RoomCode.BAD_MESSAGE, 400, reason=f"link takes 1 to {_LONGEST_LINK} letters")
    _hall(request).quotas.heavy.spend(address_of(request.scope), len(link) / _LONGEST_LINK)
    headers = {"Cache-Control": "max-age=86400"}
    return Response(_qr_picture(link), headers=headers, media_type="image/svg+xml")


async def replay(request: Request) -> Response:
    async with request.app.state.replaying:
        found = await replays.replay(_hall(request).store, request.path_params["match"])
    if found is None:
        return refuse(RoomCode.NO_GAME, 404)
    disposition = f'attachment; filename="{found.game}.ofrenda.json"'
    return json(found, headers={"Content-Disposition": disposition})


def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def _form(request: Request) -> _NewRoom:
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > _LONGEST_FORM:
                raise IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=_LONGEST_FORM)
        return msgspec.json.decode(body or b"{}", type=_NewRoom)
    except (msgspec.DecodeError, UnicodeError, RecursionError, ClientDisconnect) as error:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200]) from error


def _check_password(hall: Hall, address: str, given: str | None) -> None:
    if not given:
        raise IllegalMove(RoomCode.PASSWORD_NEEDED)
    hall.quotas.passwords.check(address)
    wanted = (hall.config.room_password or "").encode(errors="surrogateescape")
    if not secrets.compare_digest(given.encode(), wanted):
        hall.quotas.passwords.spend(address)
        raise IllegalMove(RoomCode.WRONG_PASSWORD)


@lru_cache(maxsize=1024)
def _qr_picture(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, "svg", border=2, dark="#1a1033", light="#fff", omitsize=True)
    return picture.getvalue()


ROUTES = [
    Route("/healthz", health),
    Route("/metrics", measurements),
    Route("/api/addresses", addresses),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/qr", qr_code),
    Route("/api/replays/{match}", replay),
]
