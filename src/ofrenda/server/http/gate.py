"""What may come in through the tunnel. It arrives from loopback, so it is known by its port."""

import re
import secrets
from itertools import count
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.server.hosting.keys import SHARED_ROOM
from ofrenda.server.hosting.tunnel import Tunnel
from ofrenda.server.http.answers import json, key_from, refusal, registry_of
from ofrenda.store import StoreError

_PAGE = re.compile(r"/(assets/[\w-][\w.-]*|[\w-]+\.(html|svg|txt|js|css|png|webmanifest))?")
_SOCKETS = ("/ws", "/listen")
_OF_A_ROOM = re.compile(r"/api/rooms/([^/]+)/(family|portraits/[^/]+)")
_REPLAY = re.compile(r"/api/replays/([^/]+)")


class Gate:
    """Only what is listed here passes, so a new route is for the home alone."""

    def __init__(self, app: ASGIApp, tunnel: Tunnel) -> None:
        self._app, self._tunnel = app, tunnel
        self._port = urlsplit(tunnel.local).port
        self._strangers = count()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["server"][1] != self._port:
            await self._app(scope, receive, send)
            return
        secret, slash, rest = scope["path"].removeprefix("/").partition("/")
        knows = secrets.compare_digest(secret.encode(), self._tunnel.secret.encode())
        # No header can be trusted to tell callers apart. Limits are by token, where there is one.
        stranger = (f"far caller {next(self._strangers)}", 0)
        scope = {**scope, "path": f"/{rest}", "client": stranger, SHARED_ROOM: self._tunnel.room}
        answer: ASGIApp | None
        if scope["type"] == "websocket":
            answer = None if knows and scope["path"] in _SOCKETS else WebSocketClose()
        elif not knows:
            answer = Response(status_code=404)
        else:
            answer = await self._instead(scope) if slash else RedirectResponse(f"{secret}/")
        await (answer or self._app)(scope, receive, send)

    async def _instead(self, scope: Scope) -> Response | None:
        path = scope["path"]
        if _PAGE.fullmatch(path) and scope["method"] in ("GET", "HEAD"):
            return None
        if path == "/api/addresses":
            return json({"addresses": []})
        if path == "/api/qr":  # a picture carries no token, and is all that a flood can spoil
            scope["client"] = ("far QR codes", 0)
            return None
        try:
            scope["client"] = (await self._admitted(Request(scope)), 0)
        except IllegalMove as error:
            return refusal(error)
        except StoreError:
            return refusal(IllegalMove(RoomCode.STORAGE_FAILED))
        return None

    async def _admitted(self, request: Request) -> str:
        """The key of a guest who was let in, and who asks for something of that room's."""
        path, registry = request.scope["path"], registry_of(request)
        if found := _REPLAY.fullmatch(path):
            if await registry.store.room_of(found[1]) != self._tunnel.room:
                raise IllegalMove(RoomCode.NO_GAME)
        elif not ((found := _OF_A_ROOM.fullmatch(path)) and found[1] == self._tunnel.room):
            raise IllegalMove(RoomCode.AT_HOME_ONLY)
        key, evening = key_from(request), await registry.look_up(self._tunnel.room)
        if not (evening and evening.is_member(key)):
            raise IllegalMove(RoomCode.NO_SUCH_ROOM)
        return key
