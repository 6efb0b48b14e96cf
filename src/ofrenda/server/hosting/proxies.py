"""Who is really calling, behind a proxy."""

import logging
from enum import Enum, auto
from ipaddress import ip_address, ip_network

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ofrenda.server.config import Config

log = logging.getLogger(__name__)

_PRIVATE = ("127.0.0.0/8", "::1", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")
"""Where a public server's proxy is, unless one is named. The internet cannot call from these."""


class Caller(Enum):
    KNOWN = auto()
    PRESUMED = auto()
    """Named by a proxy that nobody vouched for, which may have passed on a forgery."""
    ANYONE = auto()
    """A proxy that names no client, so its address stands for everyone."""


def caller_of(scope: Scope) -> Caller:
    caller: Caller = scope.get("ofrenda.caller", Caller.KNOWN)
    return caller


class Proxies:
    """Puts the client's address in place of its proxy's, and notes how sure that is."""

    def __init__(self, app: ASGIApp, config: Config) -> None:
        trusted = config.proxies or (_PRIVATE if config.public else ())
        self._app = ProxyHeadersMiddleware(app, list(trusted))  # type: ignore[arg-type]
        self._networks = [ip_network(each) for each in trusted] if config.public else []
        self._named = Caller.KNOWN if config.proxies else Caller.PRESUMED
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (client := scope.get("client")) and self._is_proxy(client[0]):
            headers = Headers(scope=scope)
            scope["ofrenda.caller"] = self._named if "x-forwarded-for" in headers else Caller.ANYONE
            # Only a browser's request has an origin: a health check or another server has none.
            if caller_of(scope) is Caller.ANYONE and "origin" in headers and not self._has_warned:
                self._has_warned = True
                log.warning("%s sends no X-Forwarded-For, so guessing is not limited", client[0])
        await self._app(scope, receive, send)  # type: ignore[arg-type]

    def _is_proxy(self, host: str) -> bool:
        return any(ip_address(host) in network for network in self._networks)
