"""An event loop for Windows that keeps listening.

Its own closes the listening socket if a caller hangs up before being accepted, as a phone does when
it is locked (CPython issue 93821). The other kind of loop holds only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

_CALLER_LEFT = (64, 1236)
"""ERROR_NETNAME_DELETED and ERROR_CONNECTION_ABORTED."""


async def first_who_stays(accept: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await accept()
        except OSError as error:
            has_left = getattr(error, "winerror", None) in _CALLER_LEFT
            if not (has_left or isinstance(error, ConnectionResetError)):
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(first_who_stays(partial(super().accept, listener)))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
