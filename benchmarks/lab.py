"""How `ofrenda simulate` scales. Linux or macOS.

python -m benchmarks.lab jobs      # two jobs against one, by the clock: needs two idle cores
python -m benchmarks.lab memory    # peak memory at ten times the games
"""

import argparse
import json
import os
import subprocess
import sys
import time
from typing import NamedTuple

from ofrenda.games.no_hablan.tuning import shipped

QUIET_GAME = ("no-hablan", "--bots", "random", "--option", "chatter=false")
SHORT_DECK = {f"base.{kind}": 0 for kind in shipped().base} | {
    **{f"expansion.{kind}": 0 for kind in shipped().expansion},
    "expansion.giant_heart": 20,
}
SHORT_GAME = (
    *(*QUIET_GAME, "--players", "3", "--option", "expansion=true"),
    *(f"--option=tuning.{kind}={cards}" for kind, cards in SHORT_DECK.items()),
)
"""Memory is about the number of games, so these are made short."""


class Run(NamedTuple):
    figures: dict
    seconds: float
    """From start to exit."""
    playing: float
    """As the command reports it: from before the workers start to the last result."""
    cpu: float
    megabytes: float


def run(game: tuple[str, ...], games: int, *more: str) -> Run:
    command = [sys.executable, "-m", "ofrenda", "simulate", *game, "--games", str(games), *more]
    began = time.perf_counter()
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) as child:
        figures = json.load(child.stdout)
        _, _, usage = os.wait4(child.pid, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu, playing = usage.ru_utime + usage.ru_stime, figures.pop("seconds")
    return Run(figures, time.perf_counter() - began, playing, cpu, megabytes)


def jobs(games: int) -> None:
    print(f"load before: {os.getloadavg()[0]:.1f}")
    one, two = (run(QUIET_GAME, games, "--jobs", count) for count in "12")
    for name, each in (("one job", one), ("two jobs", two)):
        print(f"{name:9}{each.seconds:6.1f} s, {each.playing:.1f} playing, {each.cpu:.1f} of CPU")
    whole, playing = one.seconds / two.seconds, one.playing / two.playing
    print(f"{whole:.2f} times as fast from start to exit, {playing:.2f} while playing")
    print("the same figures" if one.figures == two.figures else "THE FIGURES DIFFER")


def memory(games: int) -> None:
    few, many = (run(SHORT_GAME, count) for count in (games // 10, games))
    for each in (few, many):
        print(f"{each.figures['games']:9,} games {each.megabytes:6.1f} MB")
    print(f"{many.megabytes / few.megabytes:.3f} times the memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("jobs", "memory"))
    parser.add_argument("--games", type=int)
    args = parser.parse_args()
    if args.what == "jobs":
        jobs(args.games or 1600)
    else:
        memory(args.games or 100_000)


if __name__ == "__main__":
    main()
