"""The server's handle on the recogniser, which runs in a process of its own."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from ofrenda.engine import Seat
from ofrenda.speech.wire import LENGTH, Health, Overloaded, Report, Seating, Sound, pack

log = logging.getLogger(__name__)

_BACKLOG = 1 << 20  # bytes: five seconds of six microphones
_FIRST_REST, _LONGEST_REST = 0.5, 30.0
_HEARTBEAT_DUE = 60.0


class Listener:
    """No method waits for the recogniser, so it cannot hold up a game, whatever befalls it."""

    def __init__(self, model: Path, report: Callable[[Report], None]) -> None:
        self._model = model
        self._report = report
        self._seatings: dict[str, Seating] = {}
        self._pipe: asyncio.StreamWriter | None = None
        self.pid: int | None = None

    @property
    def up(self) -> bool:
        return self._pipe is not None

    def arrange(self, seating: Seating) -> None:
        known = self._seatings.pop(seating.room, None)
        if seating.live:
            self._seatings[seating.room] = seating
        if self._pipe and self._seatings.get(seating.room) != known:
            self._pipe.write(pack(seating))

    def feed(self, room: str, seat: Seat, pcm: bytes) -> None:
        if self._pipe is None or self._pipe.is_closing():
            return
        if self._pipe.transport.get_write_buffer_size() > _BACKLOG:
            self._report(Overloaded(room))
        else:
            self._pipe.write(pack(Sound(room, seat, pcm, time.monotonic())))

    async def run(self) -> None:
        """Keep a recogniser running, until cancelled."""
        rest = _FIRST_REST
        while True:
            started = time.monotonic()
            try:
                await self._run_once()
            except (OSError, EOFError, msgspec.DecodeError) as error:
                log.warning("The speech recogniser stopped (%s): restarting", type(error).__name__)
            if time.monotonic() - started > _LONGEST_REST:
                rest = _FIRST_REST
            self._report(Health(up=False))
            await asyncio.sleep(rest)
            rest = min(2 * rest, _LONGEST_REST)

    async def _run_once(self) -> None:
        # -P: a file in the host's working folder must not stand in for a library.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "ofrenda.speech.worker", str(self._model)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )
        assert process.stdin and process.stdout
        self.pid = process.pid
        try:
            while True:
                report = await _read(process.stdout)
                if not isinstance(report, Health):
                    self._report(report)
                elif self._pipe is None:
                    self._pipe = process.stdin
                    self._pipe.write(b"".join(map(pack, self._seatings.values())))
                    self._report(report)
        finally:
            self._pipe = self.pid = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _read(stream: asyncio.StreamReader) -> Report:
    """A recogniser that falls silent has hung, which counts as stopping."""
    async with asyncio.timeout(_HEARTBEAT_DUE):
        [length] = LENGTH.unpack(await stream.readexactly(LENGTH.size))
        report: Report = msgspec.msgpack.decode(await stream.readexactly(length), type=Report)
    return report
