"""Heavy jobs run in other processes, so that no table waits while a PDF is drawn."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Busy(Exception):
    """Too many jobs are waiting, or this one took too long."""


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
        except TimeoutError as error:
            raise Busy from error
        finally:
            self._jobs -= 1
