"""Four districts turn about the plaza like a pinwheel, with a lane from each corner between.

Nothing is built on a lane, and each is between three and four monster moves long, so every
village is fair to walk without being measured.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ofrenda.engine import Rng
from ofrenda.games.defense.board import (
    CHURCH,
    SIDE,
    Box,
    District,
    Lot,
    Piece,
    Point,
    Terrain,
    Village,
    area,
)
from ofrenda.games.defense.village.districts import LOT, PLANS, WALL

SEEDS = 1_000_000
_COVER = (0.25, 0.33)
_LANE: tuple[Point, ...] = ((50, 50), (430, 1160), (1160, 1240))
_BY_THE_LANE = (
    Piece(Terrain.TREE, (2420, 70, 2620, 270)),
    Piece(Terrain.TREE, (2400, 30, 2660, 290)),
)
_ON_THE_PLAZA = (
    Piece(Terrain.TREE, (1700, 1160, 1900, 1360)),
    Piece(Terrain.WALL, (1650, 1260, 1950, 1260 + WALL)),
)


class Quarter(NamedTuple):
    """Carries what was planned for the north side round to another."""

    turns: int
    mirrored: bool

    def point(self, point: Point) -> Point:
        x, y = point
        for _ in range(self.turns):
            x, y = SIDE - y, x
        return (SIDE - x if self.mirrored else x, y)

    def box(self, box: Box) -> Box:
        (x1, y1), (x2, y2) = self.point(box[:2]), self.point(box[2:])
        return (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def generate(seed: int) -> Village:
    rng = Rng("village", seed)
    while True:
        village = _sketch(seed, rng)
        if _COVER[0] <= sum(area(piece.box) for piece in village.pieces) / SIDE**2 <= _COVER[1]:
            return village


def _sketch(seed: int, rng: Rng) -> Village:
    mirrored = rng.chance(0.5)
    quarters = [Quarter(turns, mirrored) for turns in range(4)]
    fourth = rng.weighted((District.ORCHARD, District.BARRIO), (2, 1))
    districts = rng.shuffled((District.BARRIO, District.CEMETERY, District.MILPA, fourth))
    pieces = [Piece(Terrain.CHURCH, CHURCH)]
    for quarter, district in zip(quarters, districts, strict=True):
        planned = (*PLANS[district](rng), *_trimmings(quarter, rng))
        pieces += (Piece(piece.kind, quarter.box(piece.box)) for piece in planned)
    return Village(
        seed,
        tuple(pieces),
        lots=tuple(Lot(d, q.box(LOT)) for q, d in zip(quarters, districts, strict=True)),
        lanes=tuple(tuple(map(quarter.point, _LANE)) for quarter in quarters),
    )


def _trimmings(quarter: Quarter, rng: Rng) -> Iterator[Piece]:
    yield rng.choice(_BY_THE_LANE)
    # The church's short ends leave no room for more.
    if quarter.turns % 2 == 0:
        yield rng.choice(_ON_THE_PLAZA)
