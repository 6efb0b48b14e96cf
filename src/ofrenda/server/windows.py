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

_CALLER_LEFT = (59, 64, 1236, 10053, 10054, 10057)
"""Windows's many ways of saying so."""


async def first_who_stays(accept: Callable[[], Awaitable[T]], listener: socket.socket) -> T:
    while True:
        try:
            return await accept()
        except OSError as error:
            if listener.fileno() == -1:
                raise
            # Any other fault, such as a lack of memory, may take a moment to pass.
            await asyncio.sleep(0 if _has_left(error) else 0.1)


def _has_left(error: object) -> bool:
    return getattr(error, "winerror", None) in _CALLER_LEFT


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not _has_left(context.get("exception")):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            accept = partial(super().accept, listener)
            return asyncio.ensure_future(first_who_stays(accept, listener))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop
