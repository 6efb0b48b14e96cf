"""The listening referee: it joins each room's microphones to the one recogniser."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from ofrenda.room import inputs
from ofrenda.server.listening.microphones import Microphones, Phone
from ofrenda.server.rooms.live import LiveRoom
from ofrenda.speech import Health, Heard, Listener, Report

log = logging.getLogger(__name__)


class Listening:
    def __init__(self, model: Path | None) -> None:
        """Without a model, phones are told that this server does not listen."""
        self.listener = Listener(model, self._take) if model else None
        self._rooms: dict[LiveRoom, Microphones] = {}
        self._hearings: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        jobs = [self._keep_watch(), *([self.listener.run()] if self.listener else [])]
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, *self._hearings, return_exceptions=True)

    @contextmanager
    def visit(self, room: LiveRoom, phone: Phone) -> Iterator[Microphones]:
        if room not in self._rooms:
            self._rooms[room] = Microphones(room, self.listener)
            room.observers.append(self._rooms[room].refresh)
        microphones = self._rooms[room]
        microphones.phones.append(phone)
        try:
            microphones.refresh()
            yield microphones
        finally:
            microphones.phones.remove(phone)
            microphones.refresh()
            if not microphones.phones:
                room.observers.remove(self._rooms.pop(room).refresh)

    async def _keep_watch(self) -> None:
        """Nothing announces that a phone has gone quiet, or that a room has closed."""
        while True:
            await asyncio.sleep(1)
            self._refresh()

    def _refresh(self) -> None:
        for microphones in self._rooms.values():
            microphones.refresh()

    def _take(self, report: Report) -> None:
        if isinstance(report, Health):
            self._refresh()
            return
        for room, microphones in self._rooms.items():
            if report.room not in microphones.seatings:
                continue
            if isinstance(report, Heard):
                task = asyncio.create_task(_tell(room, report))
                self._hearings.add(task)
                task.add_done_callback(self._hearings.discard)
            else:
                microphones.fell_behind()


async def _tell(room: LiveRoom, heard: Heard) -> None:
    try:
        await room.hear(inputs.Heard(heard.room, heard.speaker, heard.phrase, heard.candidates))
    except Exception as error:  # its message might quote the phrase, which must not be logged
        log.error("room %s could not take a call: %s", room.code, type(error).__name__)
