"""python -m benchmarks.load {compare,human,growth,age,kills}: exits 1 if a target is missed."""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path

import uvloop

from benchmarks.load import servers
from benchmarks.load.kills import kill_repeatedly
from benchmarks.load.measure import cost_by_fifth, measure, share_cores, warm_up
from benchmarks.load.ours import OurTable
from benchmarks.load.theirs import BoardgameTable, ColyseusTable
from ofrenda.catalog import GAMES
from ofrenda.server.hosting.process import allow_many_sockets

PEERS = {
    "boardgame.io": ("boardgame.cjs", BoardgameTable),
    "Colyseus": ("colyseus.cjs", ColyseusTable),
}
HUMAN_PACE = 2
HEADING = (
    "server         rooms moves/s  CPU us/move moves/CPU s  median    p99  worst ms"
    "  view B KB/room  MB refused"
)


def database(args):
    return args.db or Path(tempfile.mkdtemp(dir=args.folder), "load.db")


async def run(args, name, rooms, pace):
    if name in PEERS:
        script, kind = PEERS[name]
        server = servers.peer(script, args.node)
    else:
        kind = partial(OurTable, games=args.game or tuple(GAMES))
        server = servers.ofrenda(database(args), *servers.ONE_ADDRESS)
    async with server:
        f = await measure(server, kind, args.rooms or rooms, pace, args.seconds)
    print(
        f"{name:14}{f.rooms:6}{f.moves / f.seconds:8.0f}{f.cpu_a_move * 1e6:13.0f}"
        f"{1 / f.cpu_a_move:12.0f}{f.median * 1e3:8.1f}{f.p99 * 1e3:7.1f}{f.worst * 1e3:10.1f}"
        f"{f.view_bytes:8.0f}{f.room_bytes / 1e3:8.0f}{f.total_bytes / 1e6:4.0f}{f.refused:8}",
        flush=True,
    )
    return f


async def run_all(args, rooms, pace):
    print(HEADING)
    names = ["Ofrenda", *(() if args.alone else PEERS)]
    return {name: await run(args, name, rooms, pace) for name in names}


def holds(what, figure, target, passed):
    print(f"{'ok' if passed else 'MISSED':7}{what}: {figure:.2f} (target: {target})")
    return passed


async def compare(args):
    """200 rooms, each moving as fast as it can, on Ofrenda and on each peer."""
    figures = await run_all(args, 200, 0)
    if args.alone:
        return True
    ours, theirs = figures["Ofrenda"], figures["boardgame.io"]
    speed, memory = theirs.cpu_a_move / ours.cpu_a_move, ours.room_bytes / theirs.room_bytes
    fast = holds("moves per CPU second, over boardgame.io's", speed, "1.25", speed >= 1.25)
    return holds("memory a room, over boardgame.io's", memory, "under 1", memory < 1) and fast


async def human(args):
    """1,000 rooms, each moving every two seconds."""
    p99 = 1e3 * (await run_all(args, 1000, HUMAN_PACE))["Ofrenda"].p99
    return holds("99th percentile in ms", p99, "under 100", p99 < 100)


async def growth(args):
    """The cost of a move at a human pace, from 100 rooms to 1,000."""
    print(HEADING)
    few, _, many = [await run(args, "Ofrenda", rooms, HUMAN_PACE) for rooms in (100, 300, 1000)]
    ratio = many.cpu_a_move / few.cpu_a_move
    return holds("cost at 1,000 rooms over cost at 100", ratio, "1.25 at most", ratio <= 1.25)


async def age(args):
    """The cost of a move in each fifth of a match."""
    ratios = []
    async with servers.ofrenda(database(args), *servers.ONE_ADDRESS) as server:
        share_cores(server)
        await warm_up(server, OurTable)
        for game in args.game or GAMES:
            costs = await cost_by_fifth(server, partial(OurTable, games=[game]), args.rooms or 8)
            print(f"{game:12}CPU us/move", *(f"{cost * 1e6:6.0f}" for cost in costs), flush=True)
            ratios.append(costs[-1] / costs[0])
    worst = max(ratios)
    return holds("last fifth over first, at worst", worst, "1.25 at most", worst <= 1.25)


async def kills(args):
    """kill -9 at random moments, under load."""
    db = database(args)
    async with servers.ofrenda(db, *servers.ONE_ADDRESS) as server:
        found = await kill_repeatedly(server, db, args.kills, args.rooms or 9)
    print(f"{args.kills} kills:", ", ".join(f"{n} {what}" for what, n in found._asdict().items()))
    return found.is_clean


def main():
    runs = {each.__name__: each for each in (compare, human, growth, age, kills)}
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.load",
        epilog=" ".join(f"{name}: {each.__doc__}" for name, each in runs.items()),
    )
    add = parser.add_argument
    add("run", choices=runs)
    add("--seconds", type=float, default=30, help="of measured play, for each row")
    add("--rooms", type=int)
    add("--kills", type=int, default=200)
    add("--game", action="append", choices=GAMES, help="(default: all, a third of the rooms each)")
    add("--alone", action="store_true", help="without the peers")
    add("--node", default="node", help="Node.js 22 or later")
    add("--db", help="postgresql://… (default: a new SQLite file)")
    args = parser.parse_args()
    allow_many_sockets()
    # Beside the checkout, since /tmp is often in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=".", prefix=".load-") as args.folder:
        return 0 if uvloop.run(runs[args.run](args)) else 1


sys.exit(main())
