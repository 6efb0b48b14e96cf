"""The few things that go over plain HTTP."""

import io
import secrets
from functools import lru_cache

import msgspec
import prometheus_client
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda.engine import IllegalMove, Record
from ofrenda.protocol import RoomCode
from ofrenda.server.hosting import metrics, pages
from ofrenda.server.hosting.allowances import address_of
from ofrenda.server.http import replays
from ofrenda.server.http.answers import (
    body_of,
    is_on_the_network,
    json,
    registry_of,
    room_of_member,
)
from ofrenda.server.rooms.registry import open_room

_LONGEST_LINK = 300
_LONGEST_FORM = 4096


class _NewRoom(Record, frozen=True):
    password: str | None = None


async def health(request: Request) -> Response:
    await registry_of(request).store.check()
    return json({"ok": True, "build": pages.build()})


async def measurements(request: Request) -> Response:
    if not is_on_the_network(request):
        return Response(status_code=404)
    registry = registry_of(request)
    metrics.ROOMS.set(len(registry.rooms))
    metrics.SOCKETS.set(registry.quotas.open_sockets)
    text = prometheus_client.generate_latest()
    return Response(text, media_type=prometheus_client.CONTENT_TYPE_LATEST)


async def addresses(request: Request) -> Response:
    return json({"addresses": registry_of(request).config.addresses})


async def create_room(request: Request) -> Response:
    registry = registry_of(request)
    allow_new_room(
        request, (await _form(request)).password if registry.config.room_password else None
    )
    return json({"code": await open_room(registry.store, registry.config.code_letters)}, 201)


def allow_new_room(request: Request, password: str | None) -> None:
    registry, address = registry_of(request), address_of(request.scope)
    if registry.config.room_password:
        check_password(request, password)
    if registry.is_full:
        raise IllegalMove(RoomCode.SERVER_FULL)
    registry.quotas.rooms.spend(address)


async def qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if not 0 < len(link.encode()) <= _LONGEST_LINK:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=f"link takes 1 to {_LONGEST_LINK} letters")
    registry_of(request).quotas.heavy.spend(address_of(request.scope), len(link) / _LONGEST_LINK)
    headers = {"Cache-Control": "max-age=86400"}
    return Response(_qr_picture(link), headers=headers, media_type="image/svg+xml")


async def replay(request: Request) -> Response:
    store, match = registry_of(request).store, request.path_params["match"]
    if await room_of_member(request, await store.room_of(match)):
        async with request.app.state.replaying:
            if found := await replays.replay(store, match):
                disposition = f'attachment; filename="{found.game}.ofrenda.json"'
                return json(found, headers={"Content-Disposition": disposition})
    raise IllegalMove(RoomCode.NO_GAME)


async def _form(request: Request) -> _NewRoom:
    return msgspec.json.decode(await body_of(request, _LONGEST_FORM) or b"{}", type=_NewRoom)


def check_password(request: Request, given: str | None) -> None:
    registry, scope = registry_of(request), request.scope
    if not given:
        raise IllegalMove(RoomCode.PASSWORD_NEEDED)
    registry.quotas.passwords.check(scope)
    wanted = (registry.config.room_password or "").encode(errors="surrogateescape")
    if not secrets.compare_digest(given.encode(), wanted):
        registry.quotas.passwords.spend(scope)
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
