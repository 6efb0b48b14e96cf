"""What every request passes through before it reaches a route."""

import asyncio
import re
from urllib.parse import urlsplit

from msgspec import DecodeError
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.server.config import Config
from ofrenda.server.hosting.allowances import Quotas, address_of
from ofrenda.server.http.answers import refusal
from ofrenda.store import StoreError

LARGEST_BODY = 5 * 2**20
"""A route may take less. Those for a picture and for a keepsake have larger limits of their own."""

_PICTURE = re.compile(r"/api/rooms/[^/]+/portraits/[^/]+")
_KEEPSAKE = "/api/keepsakes"
_HEAVY = ("/api/replays/", "/api/print", "/api/read-deck")
_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
    " img-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'self';"
    " frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, config: Config, quotas: Quotas) -> None:
        self._app = app
        self._quotas = quotas
        self._silence = config.silence
        self._own_origins = {_origin_of(address) for address in config.addresses}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, _with_headers(scope, send))
        elif scope["type"] == "websocket" and self._is_foreign(scope):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        address, reads = address_of(scope), scope["method"] in ("GET", "HEAD")
        try:
            if not reads and self._is_foreign(scope):
                raise IllegalMove(RoomCode.WRONG_ORIGIN)
            self._quotas.requests.spend(address)
            if scope["path"].startswith(_HEAVY):
                self._quotas.heavy.spend(address)
            await self._app(
                scope, receive if reads else self._metered(receive, address, scope["path"]), send
            )
        except IllegalMove as error:
            await refusal(error)(scope, receive, send)
        except StoreError:
            await refusal(IllegalMove(RoomCode.STORAGE_FAILED))(scope, receive, send)
        except (DecodeError, UnicodeError, RecursionError, ClientDisconnect) as error:
            unread = IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200])
            await refusal(unread)(scope, receive, send)

    def _is_foreign(self, scope: Scope) -> bool:
        """A browser always names the page's origin. Another program has none to name."""
        headers = Headers(scope=scope)
        if (origin := headers.get("origin")) is None or origin in self._own_origins:
            return False
        return origin.partition("://")[2].lower() != headers.get("host", "/").lower()

    def _metered(self, receive: Receive, address: str, path: str) -> Receive:
        size, is_picture = 0, _PICTURE.fullmatch(path)
        quota = self._quotas.pictures if is_picture else self._quotas.uploads

        async def metered() -> Message:
            nonlocal size
            try:
                async with asyncio.timeout(self._silence):
                    message = await receive()
            except TimeoutError:
                return {"type": "http.disconnect"}
            size += len(body := message.get("body", b""))
            if size > LARGEST_BODY and not (is_picture or path == _KEEPSAKE):
                raise IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=LARGEST_BODY)
            quota.spend(address, len(body))
            return message

        return metered


def _origin_of(url: str) -> str:
    parts = urlsplit(url.lower())
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def _with_headers(scope: Scope, send: Send) -> Send:
    host = Headers(scope=scope).get("host", "")
    # Before version 15.4, Safari does not count a site's own sockets as 'self'.
    policy = f"{_POLICY} ws://{host} wss://{host}" if _HOST.fullmatch(host) else _POLICY

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update({"Content-Security-Policy": policy, **_HEADERS})
        await send(message)

    return send_with_headers
