"""The plans of the four districts. Each fills a lot with its back to the north edge."""

from collections.abc import Callable, Iterator

from ofrenda.engine import Rng
from ofrenda.games.defense.board import Box, District, Piece, Terrain

LOT: Box = (500, 120, 2300, 1100)
LEFT, BACK, RIGHT, FRONT = LOT
WALL = 40
_STREET = 180
"""Wide enough for a base to pass between two buildings."""


def barrio(rng: Rng) -> Iterator[Piece]:
    """Two rows of houses along a street. One plot is a walled garden."""
    street = _pick(rng, 470, 570)
    rows = ((BACK, street), (street + _STREET, FRONT))
    plots = [
        (left, top, right, bottom)
        for top, bottom in rows
        for left, right in _strips(rng, LEFT, RIGHT, 3, _STREET)
    ]
    garden, *built = rng.shuffled(plots)
    for left, top, right, bottom in built:
        if top == BACK:
            yield Piece(Terrain.HOUSE, (left, top + _pick(rng, 0, 50), right, bottom))
        else:
            yield Piece(Terrain.HOUSE, (left, top, right, bottom - _pick(rng, 0, 100)))
    left, top, right, bottom = garden
    yield Piece(Terrain.WALL, (left, bottom - WALL, right, bottom))
    yield _square(Terrain.TREE, (left + right - 300) // 2, top, 300)


def cemetery(rng: Rng) -> Iterator[Piece]:
    """A wall with a gate, tombs along the back, graves in rows and a great tree."""
    gate = _pick(rng, 1150, 1400)
    yield Piece(Terrain.WALL, (LEFT, FRONT - WALL, gate, FRONT))
    yield Piece(Terrain.WALL, (gate + 250, FRONT - WALL, RIGHT, FRONT))
    yield Piece(Terrain.WALL, (LEFT, 500, LEFT + WALL, FRONT - 150))
    yield Piece(Terrain.WALL, (RIGHT - WALL, 500, RIGHT, FRONT - 150))
    tree = rng.below(4)
    for plot, (left, right) in enumerate(_strips(rng, LEFT, RIGHT, 4, _STREET, play=0)):
        if plot == tree:
            yield _square(Terrain.TREE, left, BACK, right - left)
        else:
            yield Piece(Terrain.TOMB, (left, BACK, right, _pick(rng, 370, 420)))
    columns = (gate - 460, gate - 200, gate + 350, gate + 610)
    for left, top in rng.shuffled((x, y) for x in columns for y in (560, 810))[:7]:
        yield Piece(Terrain.GRAVE, (left, top, left + 100, top + 140))


def milpa(rng: Rng) -> Iterator[Piece]:
    """Three fields of maize with tracks between them, and a farmhouse."""
    farm, at_back = rng.below(3), rng.chance(0.5)
    for field, (left, right) in enumerate(_strips(rng, LEFT, RIGHT, 3, _STREET)):
        if field != farm:
            top, bottom = BACK + _pick(rng, 0, 150), FRONT - _pick(rng, 50, 200)
            yield Piece(Terrain.MAIZE, (left, top, right, bottom))
        elif at_back:
            yield Piece(Terrain.HOUSE, (left, BACK, right, BACK + 320))
            yield Piece(Terrain.MAIZE, (left, BACK + 500, right, FRONT))
        else:
            yield Piece(Terrain.MAIZE, (left, BACK, right, FRONT - 500))
            yield Piece(Terrain.HOUSE, (left, FRONT - 350, right, FRONT))


def orchard(rng: Rng) -> Iterator[Piece]:
    """A great house behind a low wall, among rows of trees."""
    columns = (LEFT, LEFT + 480, LEFT + 960, LEFT + 1440)
    house = rng.below(3)
    yield Piece(Terrain.HOUSE, (columns[house], BACK, columns[house + 1] + 360, 500))
    yield Piece(Terrain.WALL, (columns[house], FRONT - WALL, columns[house + 1] + 360, FRONT))
    for column, left in enumerate(columns):
        for top in (630,) if column in (house, house + 1) else (BACK, 630):
            size = rng.choice((280, 320, 360))
            yield _square(Terrain.TREE, left + (360 - size) // 2, top + (360 - size) // 2, size)


PLANS: dict[District, Callable[[Rng], Iterator[Piece]]] = {
    District.BARRIO: barrio,
    District.CEMETERY: cemetery,
    District.MILPA: milpa,
    District.ORCHARD: orchard,
}


def _strips(
    rng: Rng, low: int, high: int, count: int, between: int, play: int = 50
) -> list[tuple[int, int]]:
    """Cut a stretch into nearly equal strips with ways between them."""
    pitch = (high - low + between) // count // 10 * 10
    cuts = [low + pitch * strip + _pick(rng, -play, play) for strip in range(1, count)]
    return list(zip([low, *cuts], [*(cut - between for cut in cuts), high], strict=True))


def _pick(rng: Rng, low: int, high: int) -> int:
    return rng.choice(range(low, high + 1, 50))


def _square(kind: Terrain, left: int, top: int, size: int) -> Piece:
    return Piece(kind, (left, top, left + size, top + size))
