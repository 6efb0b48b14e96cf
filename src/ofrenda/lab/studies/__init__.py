"""What the lab knows about a game beyond its rules: `STUDY`, in a module of the game's name.

A game without one still simulates.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

from ofrenda.engine import Game, Record
from ofrenda.lab.playout import Turn
from ofrenda.lab.statistics import Tally


class Study(NamedTuple):
    title: str
    headlines: dict[str, tuple[str, str]]
    """The stats that a report leads with: what each means, and its format."""
    length: str = "moves"
    """The stat that says how long a game was."""
    observe: Callable[[Sequence[Turn], Tally], None] = lambda turns, tally: None
    """Notes, for a report, what matters in one finished game."""
    tuning: Callable[[], Record | None] = lambda: None
    asides: tuple[dict[str, str], ...] = ()
    """Settings that a report always compares."""


def study_of(game: Game) -> Study:
    module = module_of(game, __name__)
    return module.STUDY if module else Study(game.id, {})


def module_of(game: Game, package: str) -> ModuleType | None:
    name = f"{package}.{game.id.replace('-', '_')}"
    return import_module(name) if find_spec(name) else None
