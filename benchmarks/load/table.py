"""Six sockets in one room, whatever the server."""

import asyncio
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

SEATS = 6


class Table:
    """A subclass speaks one server's protocol: it has `sit`, `move` and `hear`."""

    def __init__(self, url, number):
        self.url = url
        self.number = number
        self.sockets = []
        self.steps = [-1] * SEATS
        """The latest that each seat has been shown."""
        self.views = self.view_bytes = 0
        self.shown_at = 0.0
        self._tasks = []
        self._awaited = None

    async def open(self, path):
        socket = await connect(
            self.url.replace("http", "ws", 1) + path,
            compression=None,
            proxy=None,
            ping_interval=None,
            open_timeout=120,
        )
        self.spawn(self._read(len(self.sockets), socket))
        self.sockets.append(socket)
        return socket

    def spawn(self, job):
        self._tasks.append(asyncio.create_task(job))

    def show(self, seat, step, message):
        self.steps[seat] = step
        self.views += 1
        self.view_bytes += len(message)
        self.shown_at = time.perf_counter()

    async def until(self, condition):
        if not condition():
            self._awaited = (condition, asyncio.get_running_loop().create_future())
            await self._awaited[1]

    async def take_turn(self, message):
        """For a game in which the seats move in turn. Returns the delay until all have seen it."""
        step = self.steps[0]
        sent = time.perf_counter()
        await self.sockets[step % SEATS].send(message)
        await self.until(lambda: min(self.steps) > step)
        return self.shown_at - sent

    async def keep_alive(self):
        """Whatever the server's own client would send while it is idle."""

    def close(self):
        for task in self._tasks:
            task.cancel()
        for socket in self.sockets:
            socket.transport.abort()

    async def _read(self, seat, socket):
        with suppress(ConnectionClosed):
            while True:
                if answer := self.hear(seat, await socket.recv(decode=False)):
                    await socket.send(answer)
                if self._awaited and not self._awaited[1].done() and self._awaited[0]():
                    self._awaited[1].set_result(None)
        raise SystemExit(f"the server closed a socket of room {self.number}")
