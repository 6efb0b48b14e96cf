"""The time that the rules never see."""

from typing import NamedTuple

from ofrenda.engine import Wait
from ofrenda.protocol.updates import WaitView


class _Clock(NamedTuple):
    due: float
    seconds: float


class Clocks:
    def __init__(self, tempo: float) -> None:
        self._tempo = tempo
        self._running: dict[str, _Clock] = {}

    def follow(self, waits: tuple[Wait, ...], timers: int, now: float) -> None:
        """An open wait keeps its clock, unless the host has changed how long it lasts."""
        running = {}
        for wait in waits:
            if seconds := (wait.pace.seconds(timers) or 0) * self._tempo:
                clock = self._running.get(wait.id)
                kept = clock is not None and clock.seconds == seconds
                running[wait.id] = clock if clock and kept else _Clock(now + seconds, seconds)
        self._running = running

    def stop(self) -> None:
        """Each clock will start again from the top, so that nobody loses time by a pause."""
        self._running = {}

    def next_due(self) -> tuple[float, str] | None:
        return min((c.due, wait) for wait, c in self._running.items()) if self._running else None

    def show(self, wait: Wait, now: float) -> WaitView:
        clock = self._running.get(wait.id)
        left = round(max(clock.due - now, 0), 2) if clock else None
        return WaitView(wait.id, wait.seats, wait.pace, left, clock.seconds if clock else None)
