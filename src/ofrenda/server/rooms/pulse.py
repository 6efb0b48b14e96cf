"""Notices that the whole process has stood still, as under a laptop's lid."""

import asyncio
import time

from ofrenda.server.hosting import metrics

_BEAT_SECONDS = 0.5
_STALL_SECONDS = 3


class Pulse:
    def __init__(self) -> None:
        self._stalls = 0
        self._last = (time.monotonic(), time.time())

    def stalls(self) -> int:
        """How many there have been. In sleep, only the wall clock is sure to run."""
        now = (time.monotonic(), time.time())
        if max(now[0] - self._last[0], now[1] - self._last[1]) > _STALL_SECONDS:
            self._stalls += 1
        self._last = now
        return self._stalls

    async def beat(self) -> None:
        while True:
            self.stalls()
            due = time.monotonic() + _BEAT_SECONDS
            await asyncio.sleep(_BEAT_SECONDS)
            metrics.LAG.observe(max(time.monotonic() - due, 0))
