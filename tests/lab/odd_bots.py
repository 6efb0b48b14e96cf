"""Someone's own No Hablan bots, most of them troublesome."""

import multiprocessing
import os
import signal
from pathlib import Path

from ofrenda.games.no_hablan.bots.random import RandomBot
from ofrenda.games.no_hablan.moves import Wave

MARK = "OFRENDA_TEST_MARK"
"""Names a file that a bot makes once it has done its worst."""


def is_cursed(view):
    """True of about one game in four."""
    return view.house.mood % 4 == 0


class Plain(RandomBot):
    pass


class Buggy(RandomBot):
    def choose(self, view, rng):
        if is_cursed(view):
            raise KeyError("[bold]no such card")
        return super().choose(view, rng)


class Cheat:
    def choose(self, view, rng):
        return Wave()


class Deadly(RandomBot):
    """Ends its own worker in every cursed game."""

    def choose(self, view, rng):
        if is_cursed(view) and multiprocessing.parent_process() and self.strikes():
            os.kill(os.getpid(), signal.SIGKILL)
        return super().choose(view, rng)

    def strikes(self):
        return True


class DeadlyOnce(Deadly):
    def strikes(self):
        try:
            Path(os.environ[MARK]).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True


class Signalling(RandomBot):
    """Says when its process has played a few games."""

    made = 0

    def __init__(self):
        Signalling.made += 1
        if Signalling.made == 40:
            Path(os.environ[MARK]).touch()
