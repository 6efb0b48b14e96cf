"""A room full of guests, each on a real socket."""

import asyncio
from contextlib import asynccontextmanager

import msgspec
import pytest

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
        mover = next((guest for guest in self.guests if guest.is_awaited), None)
        try:
            if mover and (move := mover.choose(bot)):
                await mover.play(move)
            elif self.host.table.waits:
                await self.host.skip()
        except Refused:
            # A bot or a clock got there first.
            if not any(seat.bot or seat.stand_in for seat in self.host.room.playing.seats):
                raise
        await self.settle()

    async def play_until(self, condition, bot="random"):
        async with asyncio.timeout(2 * PATIENCE):
            while not condition():
                await self.step(bot)

    async def finish(self, bot="random"):
        await self.play_until(lambda: self.host.table.outcome, bot)

    async def close(self):
        await asyncio.gather(*(client.close() for client in self._clients))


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
