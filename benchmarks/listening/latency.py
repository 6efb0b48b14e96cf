"""From the end of a phrase to its call on a phone: six microphones, a real server, real time.

Run it on an idle machine. So that every phrase is timed, the game here calls them all.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from difflib import SequenceMatcher
from pathlib import Path

import msgspec
import numpy as np
from websockets.asyncio.client import connect

from benchmarks.listening.room import SEATS, scenes
from benchmarks.listening.voices import SPOKEN
from ofrenda.client import Client, create_room
from ofrenda.protocol import VERSION
from ofrenda.protocol.requests import Hello
from ofrenda.protocol.updates import Table
from ofrenda.server.listening.messages import Microphone
from ofrenda.speech import DEFAULT_MODEL, prepare
from tools import servers


async def seat_six(stack, url, language, on_update):
    code = await create_room(url)
    guests, microphones = [], []
    for seat in range(SEATS):
        client = Client(url, code, on_update=None if seat else on_update)
        guests.append(await stack.enter_async_context(client))
        await client.join(f"Guest {seat}")
    await guests[0].request("configure", game="no-hablan", language=language)
    await guests[0].request("start")
    for guest in guests:
        socket = await stack.enter_async_context(
            connect(f"{url.replace('http', 'ws')}/listen", max_queue=None)
        )
        for message in (Hello(VERSION, code, guest.token), Microphone(on=True)):
            await socket.send(msgspec.json.encode(message), text=True)
        while not msgspec.json.decode(await socket.recv())["wanted"]:
            pass
        microphones.append(socket)
    return microphones


async def play(url, language, scene, seconds):
    """The delay of each sentence that was quoted, and how many were spoken."""
    calls = []

    def note(update):
        for event in update.events if isinstance(update, Table) else ():
            if event["type"] == "echo":
                calls.append((time.monotonic() - started, event["text"]))

    async with AsyncExitStack() as stack:
        microphones = await seat_six(stack, url, language, note)
        started = time.monotonic()
        for at, seat, pcm in scene.packets:
            if at < seconds:
                await asyncio.sleep(started + at - time.monotonic())
                await microphones[seat].send(pcm)
        await asyncio.sleep(4)
    turns = [turn for turn in scene.turns if turn.end < seconds - 1]
    delays = [delay(turn, calls) for turn in turns]
    return [each for each in delays if each is not None], len(turns)


def delay(turn, calls):
    """Until the call that quotes the sentence best, if any quotes half of it."""
    said = turn.sentence.lower()
    quotes = [
        (SequenceMatcher(None, said, text.lower()).find_longest_match().size, turn.end - at)
        for at, text in calls
        if turn.start < at < turn.end + 10
    ]
    matched, early = max(quotes, default=(0, 0))
    return -early if matched >= len(said) / 2 else None


async def measure(model, seconds):
    talk = {language: next(scenes(language, "held-out")) for language in SPOKEN}
    echoing = [sys.executable, "-m", "benchmarks.listening.echoing"]
    delays, spoken = [], 0
    with tempfile.TemporaryDirectory() as folder:
        db, listen = Path(folder, "ofrenda.db"), f"--listen-model={prepare(model)}"
        async with servers.ofrenda(db, listen, program=echoing) as server:
            for language, scene in talk.items():
                timed, count = await play(server.url, language, scene, seconds)
                delays, spoken = delays + timed, spoken + count
    return delays, spoken


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--seconds", type=int, default=70, help="of talk in each language")
    args = parser.parse_args()
    delays, spoken = asyncio.run(measure(args.model, args.seconds))
    median, high = np.percentile(delays, [50, 95])
    print(f"{len(delays)} of {spoken} sentences quoted. From the end of the sentence to the call:")
    print(f"  median {median:.2f} s, longest {max(delays):.2f} s")
    print(f"  95th percentile {high:.2f} s")


if __name__ == "__main__":
    main()
