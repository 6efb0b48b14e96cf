"""When the offerings go, and where monsters fall and steal."""

from collections.abc import Sequence

from ofrenda.games.defense.board import SIDE, Point
from ofrenda.games.defense.events import CardDrawn, Killed, Stole
from ofrenda.lab.playout import Turn
from ofrenda.lab.statistics import Tally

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
