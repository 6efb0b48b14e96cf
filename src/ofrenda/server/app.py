"""The ASGI application."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute

from ofrenda.protocol import RoomCode
from ofrenda.server.config import Config
from ofrenda.server.hall import Hall
from ofrenda.server.pages import Pages
from ofrenda.server.routes import ROUTES, refuse
from ofrenda.server.sockets import serve_socket
from ofrenda.store import Store, StoreError

log = logging.getLogger(__name__)


def create_app(store: Store, config: Config) -> Starlette:
    hall = Hall(store, config)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        hall.close()
        await store.close()

    app = Starlette(
        routes=[*ROUTES, WebSocketRoute("/ws", serve_socket), Mount("/", Pages())],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={StoreError: _storage_failed},
        lifespan=lifespan,
    )
    app.state.hall = hall
    return app


async def _storage_failed(request: Request, error: Exception) -> Response:
    log.error("cannot store: %s", error)
    return refuse(RoomCode.STORAGE_FAILED, 503)
