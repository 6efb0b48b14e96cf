"""A room full of guests, each on a real socket."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

import msgspec
import pytest
from websockets.asyncio.client import connect

from ofrenda.catalog import GAMES
from ofrenda.client import Client, Refused, create_room
from ofrenda.engine import Rng
from tests.harness import PATIENCE

NAMES = ("Ana", "Beto", "Carmen", "Diego", "Elena", "Fausto", "Gloria", "Hugo", "Inés", "Julio")


class Guest(Client):
    """Keeps all that it is sent, and can choose its moves as a bot would."""

    def __init__(self, url, code, token=None):
        self.heard = []
        super().__init__(url, code, token, self.heard.append)

    @property
    def id(self):
        return self.room.you

    @property
    def view(self):
        return msgspec.convert(self.table.view, GAMES[self.room.playing.game].view)

    @property
    def is_awaited(self):
        return bool(self.table) and any(self.table.seat in w.seats for w in self.table.waits)

    def told(self, kind):
        return [update for update in self.heard if isinstance(update, kind)]

    def choose(self, bot="random", salt=0):
        rng = Rng(self.table.step, self.table.seat, salt)
        return GAMES[self.room.playing.game].bots[bot].choose(self.view, rng)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            await super().until(condition)

    async def sync(self):
        """Replies come in order, so after one this guest has all that was sent before."""
        with suppress(Refused):
            await self.request("admit", claim=0, allow=False)

    def drop(self):
        """As when the Wi-Fi goes. The client reconnects by itself."""
        if self._socket:
            self._socket.transport.abort()

    async def skip(self):
        await self.request("skip", match=self.table.match, wait=self.table.waits[0].id)


class Party:
    def __init__(self, server, code):
        self.server = server
        self.code = code
        self.guests = []
        self._clients = []

    @property
    def host(self):
        return self.guests[0]

    @property
    def awaited(self):
        """A guest whom the table is waiting for."""
        return next((guest for guest in self.guests if guest.is_awaited), None)

    async def connect(self, token=None):
        client = Guest(self.server.url, self.code, token)
        self._clients.append(client)
        return await client.__aenter__()

    async def arrive(self, name=None):
        guest = await self.connect()
        await guest.join(name or NAMES[len(self.guests)])
        self.guests.append(guest)
        return guest

    async def start(self, game=None, bots=0, **options):
        await self.host.request("configure", game=game, options=options)
        for _ in range(bots):
            await self.host.request("add_bot")
        await self.host.request("start")
        await self.settle()

    async def settle(self):
        """Wait until every guest has seen the step that the furthest has."""
        tables = [guest.table for guest in self.guests if guest.table]
        match = self.host.table.match
        step = max(table.step for table in tables if table.match == match)
        for guest in self.guests:
            await guest.until(
                lambda g=guest: g.table and g.table.match == match and g.table.step >= step
            )

    async def step(self, bot="random"):
        """Someone whom the table awaits moves. If there is no such guest, the host skips."""
        mover = self.awaited
        try:
            if mover and (move := mover.choose(bot)):
                await mover.play(move)
            elif self.host.table.waits:
                await self.host.skip()
        except Refused as refusal:
            # A bot or a clock got there first.
            has_bots = any(seat.bot or seat.stand_in for seat in self.host.room.playing.seats)
            if not (has_bots or refusal.code == "too_late"):
                raise
        await self.settle()

    async def play_until(self, condition, bot="random"):
        async with asyncio.timeout(2 * PATIENCE):
            while not condition():
                assert not self.host.table.outcome, "the game ended first"
                await self.step(bot)

    async def finish(self, bot="random"):
        await self.play_until(lambda: self.host.table.outcome, bot)

    async def close(self):
        await asyncio.gather(*(client.close() for client in self._clients))


class Raw:
    """A socket that sends exactly what it is told to."""

    def __init__(self, socket):
        self.socket = socket

    async def send(self, message):
        """Returns the next reply."""
        await self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        async with asyncio.timeout(PATIENCE):
            while True:
                update = json.loads(await self.socket.recv())
                if update["type"] in ("welcome", "ok", "error", "pong"):
                    return update


@asynccontextmanager
async def raw(server, code=None, token=None):
    async with connect(f"{server.url.replace('http', 'ws')}/ws", max_queue=None) as socket:
        client = Raw(socket)
        if code:
            await client.send({"type": "hello", "version": 1, "room": code, "token": token})
        yield client


@asynccontextmanager
async def refused(code):
    with pytest.raises(Refused) as refusal:
        yield
    assert refusal.value.code == code


async def gather(server, guests):
    party = Party(server, await create_room(server.url))
    for _ in range(guests):
        await party.arrive()
    return party
