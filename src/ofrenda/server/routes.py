"""The few things that go over plain HTTP."""

import io
from collections.abc import Mapping

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda.protocol import RoomCode
from ofrenda.protocol.updates import Error
from ofrenda.server import pages, replays
from ofrenda.server.hall import Hall, open_room

_LONGEST_LINK = 300


def json(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def refuse(code: RoomCode, status: int, **details: str | int) -> Response:
    return json(Error(None, code, details), status)


async def health(request: Request) -> Response:
    return json({"ok": True, "build": pages.build()})


async def addresses(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    return json({"addresses": hall.config.addresses})


async def create_room(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    return json({"code": await open_room(hall.store)}, 201)


async def qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if not 0 < len(link) <= _LONGEST_LINK:
        return refuse(RoomCode.BAD_MESSAGE, 400, reason=f"link takes 1 to {_LONGEST_LINK} letters")
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, "svg", border=2, dark="#1a1033", light="#fff", omitsize=True)
    headers = {"Cache-Control": "max-age=86400"}
    return Response(picture.getvalue(), headers=headers, media_type="image/svg+xml")


async def replay(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    found = await replays.replay(hall.store, request.path_params["match"])
    if found is None:
        return refuse(RoomCode.NO_GAME, 404)
    disposition = f'attachment; filename="{found.game}.ofrenda.json"'
    return json(found, headers={"Content-Disposition": disposition})


ROUTES = [
    Route("/healthz", health),
    Route("/api/addresses", addresses),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/qr", qr_code),
    Route("/api/replays/{match}", replay),
]
