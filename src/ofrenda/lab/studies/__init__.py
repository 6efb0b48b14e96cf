"""What the lab knows about each game beyond its rules. A game without a study still simulates."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ofrenda.engine import Game, Record
from ofrenda.games.defense import tuning as defense_tuning
from ofrenda.games.no_hablan import tuning as no_hablan_tuning
from ofrenda.lab.playout import Turn
from ofrenda.lab.statistics import Tally
from ofrenda.lab.studies import defense, fiesta, no_hablan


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


_STUDIES = {
    "fiesta": Study(
        "Fiesta de los Muertos",
        {
            "appeased": ("share of the dead appeased", ".1%"),
            "grade": ("dead left unappeased, counting up to four", ".2f"),
        },
        observe=fiesta.observe,
        asides=fiesta.LEVELS,
    ),
    "no-hablan": Study(
        "Los Muertos No Hablan",
        {
            "turns": ("turns a game", ".1f"),
            "lives_gained": ("lives gained a game", ".1f"),
            "slips": ("slips of the tongue a game", ".1f"),
            "word_share": ("share of lives won by words", ".1%"),
        },
        length="turns",
        observe=no_hablan.observe,
        tuning=no_hablan_tuning.shipped,
    ),
    "defense": Study(
        "Día de los Muertos Tower Defense",
        {
            "saved": ("share of offerings saved", ".1%"),
            "rounds": ("rounds a night", ".1f"),
            "kills": ("monsters felled a night", ".1f"),
            "falls": ("heroes' falls a night", ".2f"),
        },
        length="rounds",
        observe=defense.observe,
        tuning=defense_tuning.shipped,
    ),
}


def study_of(game: Game) -> Study:
    return _STUDIES.get(game.id) or Study(game.id, {})
