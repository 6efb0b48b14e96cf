"""When the offerings go, and where monsters fall and steal."""

from collections.abc import Sequence

from ofrenda.games.defense import tuning
from ofrenda.games.defense.board import SIDE, Point
from ofrenda.games.defense.events import CardDrawn, Killed, Stole
from ofrenda.lab.playout import Turn
from ofrenda.lab.statistics import Tally
from ofrenda.lab.studies import Study

CELLS = 72
"""Along each side of a heat map: half an inch each."""


def observe(turns: Sequence[Turn], tally: Tally) -> None:
    left, current = turns[0].match.state.offerings, 0
    for turn in turns:
        for event in turn.match.events:
            if isinstance(event, CardDrawn) and event.round > current:
                tally.count("left", (current, left))
                current = event.round
            elif isinstance(event, Stole):
                left -= 1
                tally.count("thefts", _cell(event.at))
            elif isinstance(event, Killed):
                tally.count("kills", _cell(event.at))
    tally.count("left at dawn", (current, left))


def _cell(at: Point) -> Point:
    return min(at[0] * CELLS // SIDE, CELLS - 1), min(at[1] * CELLS // SIDE, CELLS - 1)


STUDY = Study(
    "Día de los Muertos Tower Defense",
    {
        "saved": ("share of offerings saved", ".1%"),
        "rounds": ("rounds a night", ".1f"),
        "kills": ("monsters felled a night", ".1f"),
        "falls": ("heroes' falls a night", ".2f"),
    },
    length="rounds",
    observe=observe,
    tuning=tuning.shipped,
)
