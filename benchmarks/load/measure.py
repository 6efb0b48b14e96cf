"""Fill a server with rooms, play for a bounded time, and say what it cost."""

import asyncio
import gc
import os
import random
import statistics
import time
from typing import NamedTuple

WARM_ROOMS = 6
WARM_MOVES = 150
HEAD_START = 80
SETTLING_SECONDS = 4


class Figures(NamedTuple):
    rooms: int
    moves: int
    refused: int
    seconds: float
    cpu_seconds: float
    median: float
    p99: float
    worst: float
    view_bytes: float
    room_bytes: float
    total_bytes: int

    @property
    def cpu_a_move(self):
        return self.cpu_seconds / self.moves


def share_cores(server):
    """The server gets one core, threads and all, and the generator the others."""
    cores = sorted(os.sched_getaffinity(os.getppid()))
    server.pin(cores[0])
    os.sched_setaffinity(0, cores[1:] or cores)


async def seat(tables, head_start=0):
    """Each has then made up to `head_start` moves, so that they are not all at the same stage."""
    at_once = asyncio.Semaphore(20)

    async def sit(table):
        async with at_once:
            await table.sit()
            for _ in range(random.Random(table.number).randint(0, head_start)):
                await table.move()
        table.spawn(table.keep_alive())

    await asyncio.gather(*map(sit, tables))
    return tables


async def warm_up(server, kind):
    """So that code and word lists are loaded before the server's memory is first read."""

    async def play(table):
        for _ in range(WARM_MOVES):
            await table.move()
        table.close()

    tables = await seat([kind(server.url, -1 - number) for number in range(WARM_ROOMS)])
    await asyncio.gather(*map(play, tables))


async def measure(server, kind, rooms, pace, seconds, cold=False):
    """Each room moves every `pace` seconds on average, or with 0 as soon as it can."""
    if not cold:
        share_cores(server)
        await warm_up(server, kind)
    empty = server.resident_bytes()
    tables = await seat([kind(server.url, number) for number in range(rooms)], HEAD_START)
    gc.disable()  # the generator's own pauses would count as the server's
    delays = []
    playing = [asyncio.create_task(_play(table, pace, delays)) for table in tables]
    if not cold:
        await asyncio.sleep(SETTLING_SECONDS)
        delays.clear()
    began, cpu = time.perf_counter(), server.cpu_seconds()
    await asyncio.sleep(seconds)
    while sum(delay is not None for delay in delays) < 2 and not playing[0].done():
        await asyncio.sleep(0.05)  # the fewest that have a percentile
    seconds, cpu = time.perf_counter() - began, server.cpu_seconds() - cpu
    made = [delay for delay in delays if delay is not None]
    full = server.resident_bytes()
    for task, table in zip(playing, tables, strict=True):
        assert not task.done(), task.exception()
        task.cancel()
        table.close()
    gc.enable()
    return Figures(
        rooms, len(made), len(delays) - len(made), seconds, cpu,
        statistics.median(made), statistics.quantiles(made, n=100)[-1], max(made),
        sum(t.view_bytes for t in tables) / sum(t.views for t in tables),
        (full - empty) / rooms, full,
    )  # fmt: skip


async def _play(table, pace, delays):
    # On a timetable, so that a server that stalls is not spared the moves that it missed.
    chance = random.Random(table.number)
    due = time.perf_counter() + chance.random() * pace
    while True:
        if pace:
            await asyncio.sleep(due - time.perf_counter())
            due += pace * chance.uniform(0.5, 1.5)
        delays.append(await table.move())


async def beside(server, kind, neighbour, rooms, pace, seconds):
    """Quiet rooms' delays alone, and while the neighbour moves once a second, in turns."""
    share_cores(server)
    await warm_up(server, kind)
    *tables, noisy = await seat(
        [*(kind(server.url, n) for n in range(rooms)), neighbour(server.url)]
    )
    gc.disable()
    delays, found = [], ([], [])
    playing = [asyncio.create_task(_play(table, pace, delays)) for table in tables]
    await asyncio.sleep(SETTLING_SECONDS)
    for turn in range(4):
        began = time.perf_counter()
        delays.clear()
        while time.perf_counter() < began + seconds / 2:
            await asyncio.gather(asyncio.sleep(1), *([noisy.move()] if turn % 2 else []))
        found[turn % 2].extend(delay for delay in delays if delay is not None)
    for task in playing:
        assert not task.done(), task.exception()
        task.cancel()
    for table in (*tables, noisy):
        table.close()
    gc.enable()
    return found


async def cost_by_fifth(server, kind, matches):
    """CPU seconds a move in each fifth of a match, playing one move at a time."""
    fifths = [[] for _ in range(5)]
    for number in range(matches):
        table, costs = kind(server.url, number), []
        await table.sit()
        while not table.is_over:
            before = server.cpu_seconds()
            await table.move()
            costs.append(server.cpu_seconds() - before)
        table.close()
        for index, cost in enumerate(costs):
            fifths[5 * index // len(costs)].append(cost)
    return [statistics.fmean(fifth) for fifth in fifths]
