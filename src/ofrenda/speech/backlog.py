"""Phrases that wait for the recogniser. A late call is worse than none, so old ones are dropped."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ofrenda.speech.ears import Phrase
from ofrenda.speech.wire import Seating

STALE = 6.0
"""Seconds after its end."""
_MOST = 64


class Job(NamedTuple):
    seating: Seating
    phrase: Phrase


class Backlog:
    def __init__(self, dropped: Callable[[str], None]) -> None:
        self._dropped = dropped
        self._jobs: deque[Job] = deque()
        self._change = threading.Condition()

    def put(self, job: Job) -> None:
        with self._change:
            self._jobs.append(job)
            self._drop_old()
            self._change.notify()

    def take(self, timeout: float) -> Job | None:
        with self._change:
            self._drop_old()
            return self._jobs.popleft() if self._change.wait_for(self._has_any, timeout) else None

    def _has_any(self) -> bool:
        return bool(self._jobs)

    def _drop_old(self) -> None:
        oldest = time.monotonic() - STALE
        while self._jobs and (len(self._jobs) > _MOST or self._jobs[0].phrase.end < oldest):
            self._dropped(self._jobs.popleft().seating.room)
