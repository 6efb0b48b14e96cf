"""What wakes a room when a clock runs out or a bot is ready."""

import asyncio
import time
from collections.abc import Callable, Coroutine


class Alarm:
    def __init__(self, wake: Callable[[], Coroutine[None, None, None]]) -> None:
        self._wake: Callable[[], Coroutine[None, None, None]] | None = wake
        self._due: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._waking: set[asyncio.Task[None]] = set()
        self._snoozed = self._not_before = 0.0

    def set(self, due: float | None) -> None:
        if due is not None:
            due = max(due, self._not_before)
        if due == self._due:
            return
        if self._timer:
            self._timer.cancel()
        self._due, self._timer = due, None
        if due is not None and self._wake:
            self._timer = asyncio.get_running_loop().call_later(due - time.monotonic(), self._ring)

    def snooze(self, longest: float) -> None:
        """After a failure, for twice as long each time, so that a broken room costs little."""
        self._snoozed = min(2 * self._snoozed or 1, longest)
        self._not_before = time.monotonic() + self._snoozed

    def mended(self) -> None:
        self._snoozed = self._not_before = 0

    def stop(self) -> None:
        """For good."""
        self._wake = None
        self.set(None)

    def _ring(self) -> None:
        self._due = self._timer = None
        if self._wake:
            task = asyncio.create_task(self._wake())
            self._waking.add(task)
            task.add_done_callback(self._waking.discard)
