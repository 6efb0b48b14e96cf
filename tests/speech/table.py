"""A game of No Hablan with a word already laid, and microphones on real sockets."""

import asyncio
import dataclasses
import json
import time

from msgspec.structs import replace
from websockets.asyncio.client import connect

from ofrenda.catalog import GAMES
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.rulebook import NoHablan
from ofrenda.protocol import VERSION
from ofrenda.speech import Health
from tests.harness import PATIENCE, eventually


def lay_word(monkeypatch, word, carrier):
    class Rigged(NoHablan):
        def start(self, options, setup, rng):
            step = super().start(options, setup, rng)
            laid = Word(step.state.serial + 1, carrier, Card(Kind.WORD, word))
            return step._replace(state=replace(step.state, words=(laid,), serial=laid.id))

    monkeypatch.setitem(GAMES, "no-hablan", dataclasses.replace(GAMES["no-hablan"], rules=Rigged()))


class Deaf:
    """Stands in for the recogniser, and keeps the sound that it is given."""

    up = True

    def __init__(self, model, report):
        self.report, self.fed = report, []

    def arrange(self, seating):
        pass

    def feed(self, room, seat, pcm):
        self.fed.append((seat, pcm))

    async def run(self):
        self.report(Health(up=True))


class Mic:
    def __init__(self, socket):
        self.socket = socket
        self.told = []
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, party, token=None):
        mic = cls(await connect(f"ws://127.0.0.1:{party.server.port}/listen"))
        await mic.say("hello", version=VERSION, room=party.code, token=token)
        await mic.until(lambda ears: True)
        return mic

    async def _read(self):
        async for text in self.socket:
            self.told.append(json.loads(text))

    def of(self, kind):
        return [message for message in self.told if message["type"] == kind]

    async def say(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def until(self, condition):
        await eventually(lambda: self.of("ears") and condition(self.of("ears")[-1]))

    async def settle(self):
        """Wait until the server has dealt with all that was sent."""
        pongs = len(self.of("pong"))
        await self.say("ping")
        await eventually(lambda: len(self.of("pong")) > pongs)


async def talk(mics, room, until, gains=None):
    """Play the room at the speed of speech, over again if a busy machine has dropped it."""
    async with asyncio.timeout(2 * PATIENCE):
        due = time.monotonic()
        while True:
            for packets in room.packets(gains):
                if until():
                    return
                for mic, packet in zip(mics, packets, strict=False):
                    await mic.socket.send(packet)
                due += 0.1
                await asyncio.sleep(due - time.monotonic())
