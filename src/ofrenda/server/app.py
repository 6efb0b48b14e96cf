"""The ASGI application. Its sockets need the web server that `running.web_server` makes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.server.config import Config
from ofrenda.server.family.altars import Altars
from ofrenda.server.hosting import upkeep
from ofrenda.server.hosting.pages import Pages
from ofrenda.server.hosting.proxies import Proxies
from ofrenda.server.hosting.tunnel import Tunnel
from ofrenda.server.http import decks, family, owner, printing, reach, routes
from ofrenda.server.http.answers import refusal
from ofrenda.server.http.gate import Gate
from ofrenda.server.http.guard import Guard
from ofrenda.server.http.trust import trust_routes
from ofrenda.server.listening.referee import Listening
from ofrenda.server.listening.socket import serve_microphone
from ofrenda.server.rooms.registry import Registry
from ofrenda.server.sockets.game import serve_socket
from ofrenda.store import Store


def create_app(store: Store, config: Config, tunnel: Tunnel | None = None) -> Starlette:
    registry = Registry(store, config)
    app = Starlette(
        routes=[
            WebSocketRoute("/ws", serve_socket),
            WebSocketRoute("/listen", serve_microphone),
            *routes.ROUTES,
            *decks.ROUTES,
            *owner.ROUTES,
            *reach.ROUTES,
            *printing.ROUTES,
            *family.ROUTES,
            *trust_routes(config.certificate),
            Mount("/", Pages()),
        ],
        middleware=[
            *([Middleware(Gate, tunnel)] if tunnel else []),
            Middleware(Proxies, config),
            Middleware(Guard, config, registry.quotas),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={Exception: _fault},
        lifespan=_lifespan,
    )
    app.state.registry = registry
    app.state.tunnel = tunnel
    app.state.altars = Altars(registry)
    app.state.replaying = asyncio.Lock()  # one at a time, so that moves keep their share
    app.state.listening = Listening(config.speech_model)
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    registry: Registry = app.state.registry
    await registry.cluster.check_in()
    chores = [
        asyncio.create_task(registry.cluster.keep_checking_in(registry.close)),
        asyncio.create_task(registry.put_idle_rooms_away()),
        asyncio.create_task(upkeep.forget_old_rooms(registry.store, registry.config.keep_days)),
        asyncio.create_task(registry.pulse.beat()),
        asyncio.create_task(app.state.altars.watch()),
    ]
    if app.state.tunnel:
        chores.append(asyncio.create_task(app.state.tunnel.keep_open()))
    try:
        async with app.state.listening.running():
            yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await app.state.altars.note_evenings()
        registry.close()
        await registry.store.close()


async def _fault(request: Request, error: Exception) -> Response:
    return refusal(IllegalMove(RoomCode.SERVER_FAULT))
