"""The ASGI application. Its sockets need the web server that `running.web_server` makes."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ofrenda.protocol import RoomCode
from ofrenda.server import deck_routes, print_routes
from ofrenda.server.config import Config
from ofrenda.server.hall import Hall
from ofrenda.server.hosting import upkeep
from ofrenda.server.hosting.guard import Guard
from ofrenda.server.listening import Listening
from ofrenda.server.listening_socket import serve_microphone
from ofrenda.server.listening_trust import trust_routes
from ofrenda.server.pages import Pages
from ofrenda.server.routes import ROUTES, refuse
from ofrenda.server.sockets import serve_socket
from ofrenda.store import Store, StoreError

log = logging.getLogger(__name__)


def create_app(store: Store, config: Config) -> Starlette:
    hall = Hall(store, config)
    app = Starlette(
        routes=[
            WebSocketRoute("/ws", serve_socket),
            WebSocketRoute("/listen", serve_microphone),
            *ROUTES,
            *deck_routes.ROUTES,
            *print_routes.ROUTES,
            *trust_routes(config.certificate),
            Mount("/", Pages()),
        ],
        middleware=[
            Middleware(ProxyHeadersMiddleware, list(config.proxies)),
            Middleware(Guard, config, hall.quotas),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={StoreError: _storage_failed, Exception: _fault},
        lifespan=_lifespan,
    )
    app.state.hall = hall
    app.state.replaying = asyncio.Lock()  # one at a time, so that moves keep their share
    app.state.listening = Listening(config.speech_model)
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    hall: Hall = app.state.hall
    await hall.cluster.check_in()
    chores = [
        asyncio.create_task(hall.cluster.keep_checking_in(hall.close)),
        asyncio.create_task(hall.put_idle_rooms_away()),
        asyncio.create_task(upkeep.forget_old_rooms(hall.store, hall.config.keep_days)),
        asyncio.create_task(upkeep.measure_lag()),
    ]
    try:
        async with app.state.listening.running():
            yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        hall.close()
        await hall.store.close()


async def _storage_failed(request: Request, error: Exception) -> Response:
    log.error("%s: %s", request.scope["route"].path, error)
    return refuse(RoomCode.STORAGE_FAILED, 503)


async def _fault(request: Request, error: Exception) -> Response:
    return refuse(RoomCode.SERVER_FAULT, 500)
