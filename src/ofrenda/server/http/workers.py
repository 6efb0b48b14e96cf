"""Heavy jobs run in other processes, so that no table waits while a PDF is drawn."""

import asyncio
from collections.abc import Callable, Coroutine
from enum import StrEnum, auto
from typing import Any, TypeVar, TypeVarTuple

import anyio
import anyio.to_process
from starlette.requests import Request

from ofrenda.server.http.answers import Refused

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# Ctrl-C reaches the workers too, which hand it back or die of it. A server that is stopping
# cancels the requests that remain.
_STOPPED = (KeyboardInterrupt, anyio.BrokenWorkerProcess, anyio.EndOfStream, asyncio.CancelledError)


class WorkCode(StrEnum):
    BUSY = auto()


class Busy(Refused):
    """Too many jobs are waiting, or this one took too long or was stopped."""

    def __init__(self) -> None:
        super().__init__(503, WorkCode.BUSY)


class Workers:
    def __init__(self, at_once: int, waiting: int, seconds: float) -> None:
        self._limiter = anyio.CapacityLimiter(at_once)
        self._most, self._seconds = at_once + waiting, seconds
        self._jobs = 0

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._jobs >= self._most:
            raise Busy
        self._jobs += 1
        try:
            with anyio.fail_after(self._seconds):
                return await anyio.to_process.run_sync(
                    job, *arguments, cancellable=True, limiter=self._limiter
                )
        except (TimeoutError, *_STOPPED) as error:
            raise Busy from error
        finally:
            self._jobs -= 1


async def while_wanted(request: Request, job: Coroutine[Any, Any, T]) -> T:
    """Stops the job, and its worker, as soon as whoever sent this GET hangs up."""
    work = asyncio.create_task(job)

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        work.cancel()

    watching = asyncio.create_task(watch())
    try:
        return await work
    finally:
        watching.cancel()
