"""What a shot needs, from centre to centre. The rules and the bots both ask here."""

from collections.abc import Sequence

import numpy as np

from ofrenda.games.defense.board import Point
from ofrenda.games.defense.figures import Monster, Target
from ofrenda.games.defense.geometry.boxes import Array, lengths, table
from ofrenda.games.defense.geometry.ground import Ground
from ofrenda.games.defense.tuning import Combat

HOPELESS = 7
FAIR = 5
"""A shot that needs more than this is a long shot."""


def needs_by_range(combat: Combat, rain: bool, ranges: Array) -> Array:
    limits, rolls = zip(*combat.ranges, strict=True)
    needs = np.array([*rolls, HOPELESS])[np.searchsorted(limits, ranges)]
    return np.asarray(np.minimum(needs + (rain & (ranges > combat.rain_beyond)), HOPELESS))


def needs(ground: Ground, combat: Combat, rain: bool, spots: Array, marks: Array) -> Array:
    """The roll needed from each spot (a row) at each mark (a column)."""
    rolls = needs_by_range(combat, rain, lengths(spots[:, None], marks))
    rows, columns = (rolls < HOPELESS).nonzero()
    hidden = ~ground.in_sight(spots[rows], marks[columns])
    rolls[rows[hidden], columns[hidden]] = HOPELESS
    return rolls


def targets(
    ground: Ground, combat: Combat, rain: bool, spots: Sequence[Point], monsters: Sequence[Monster]
) -> list[tuple[Target, ...]]:
    """From each spot, easiest first."""
    rolls = needs(ground, combat, rain, table(spots), table(monster.at for monster in monsters))
    return [
        tuple(Target(monsters[n].id, row[n]) for n in order if row[n] < HOPELESS)
        for row, order in zip(rolls.tolist(), rolls.argsort(kind="stable").tolist(), strict=True)
    ]
