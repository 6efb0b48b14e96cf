"""Bytes to one browser over a whole game of six, today and in an earlier release.

The guests play as the `random` bots would. Each deal differs, and so does a game's length, so the
ratio is of bytes a step. They are counted as TCP delivers them.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from ofrenda.catalog import GAMES
from ofrenda.client import Client, Refused, create_room
from ofrenda.engine import Rng
from ofrenda.protocol.requests import Hello
from tools import servers

SEATS = 6


class Counting(ClientConnection):
    received = 0

    def data_received(self, data):
        self.received += len(data)
        super().data_received(data)


async def open_page(url, code, token, stack):
    """A second socket of one guest's, which asks for all that a browser would."""
    address = url.replace("http", "ws", 1) + "/ws"
    page = connect(address, proxy=None, max_queue=None, create_connection=Counting)
    socket = await stack.enter_async_context(page)
    changes = {"changes": True} if "changes" in Hello.__struct_fields__ else {}
    hello = {"type": "hello", "version": 1, "room": code, "token": token}
    await socket.send(json.dumps(hello | changes))
    return socket


async def step(game, guests, rng):
    host = guests[0]
    before = host.table.step
    with suppress(Refused):  # a clock ran out first
        for guest in rng.shuffled(guests):
            view = msgspec.convert(guest.table.view, game.view)
            if move := game.bots["random"].choose(view, rng):
                await guest.play(move)
                break
        else:
            await host.request("skip", match=host.table.match, wait=host.table.waits[0].id)
    for guest in guests:
        await guest.until(lambda guest=guest: guest.table.step > before)


async def play(url, game, rng):
    """Bytes and steps."""
    code = await create_room(url)
    async with AsyncExitStack() as stack:
        guests = [await stack.enter_async_context(Client(url, code)) for _ in range(SEATS)]
        for seat, guest in enumerate(guests):
            await guest.join(f"Guest {seat}")
        await guests[0].request("configure", game=game.id)
        page = await open_page(url, code, guests[-1].token, stack)
        await guests[0].request("start")
        for guest in guests:
            await guest.until(lambda guest=guest: guest.table)
        while not guests[0].table.outcome:
            await step(game, guests, rng)
        await page.send('{"type": "ping"}')
        while json.loads(await page.recv())["type"] != "pong":
            pass
        return page.received, guests[0].table.step


async def measure(names, games):
    with tempfile.TemporaryDirectory() as folder:
        async with servers.ofrenda(Path(folder, "traffic.db"), *servers.ONE_ADDRESS) as server:
            found = {}
            for name in names:
                played = [await play(server.url, GAMES[name], Rng(name, n)) for n in range(games)]
                found[name] = [sum(column) / games for column in zip(*played, strict=True)]
            return found


def earlier(commit, names, games):
    """This same file, run on that release's package."""
    from benchmarks.load.before import ROOT, unpack

    with tempfile.TemporaryDirectory() as folder:
        flags = ["--json", f"--games={games}", *(f"--game={name}" for name in names)]
        command = [sys.executable, "-m", "benchmarks.traffic", *flags]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=unpack(commit, folder)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", action="append", choices=GAMES)
    parser.add_argument("--games", type=int, default=2, help="of each")
    parser.add_argument("--before", metavar="COMMIT", help="the release to compare, as 734cb6d")
    parser.add_argument("--json", action="store_true", help="today's bytes and steps alone")
    args = parser.parse_args()
    names = args.game or list(GAMES)
    today = asyncio.run(measure(names, args.games))
    if args.json:
        print(json.dumps(today))
        return
    before = earlier(args.before, names, args.games) if args.before else {}
    for name, (size, steps) in today.items():
        print(f"{name:10}{size / 1e3:7.0f} KB in {steps:4.0f} steps", end="")
        if name in before:
            was, were = before[name]
            ratio = size / steps / (was / were)
            print(f"; before,{was / 1e3:6.0f} KB in {were:4.0f}: {ratio:.2f} a step", end="")
        print()


if __name__ == "__main__":
    main()
