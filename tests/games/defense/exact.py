"""A slow second opinion on geometry, which shares no code with the game's own."""

from itertools import pairwise

import numpy as np
import shapely
from scipy.sparse.csgraph import dijkstra

from ofrenda.games.defense.board import RADIUS, SIDE, SOLID

SPACING = 12
"""A path may bend every eighth of an inch along the edge of rough ground."""


def shapes(village, solid, margin=0):
    boxes = (piece.box for piece in village.pieces if (piece.kind in SOLID) == solid)
    return [shapely.box(*box).buffer(margin, join_style="mitre") for box in boxes]


def length(village, path, margin=0.1):
    """What a path costs: rough ground counts twice, and a building is out of the question."""
    legs = shapely.linestrings(list(pairwise(path)))
    if shapely.intersects(legs, shapely.union_all(shapes(village, True, RADIUS - 1))).any():
        return np.inf
    rough = shapely.union_all(shapes(village, False, -margin))
    return shapely.length(legs).sum() + shapely.length(shapely.intersection(legs, rough)).sum()


def shortest(village, points):
    """The cheapest way between each two of the points, by Dijkstra on a very fine graph."""
    solid, rough = shapes(village, True, RADIUS), shapes(village, False)
    stops = np.vstack(
        [points, shapely.get_coordinates([*solid, *shapely.segmentize(rough, SPACING)])]
    )
    stops = stops.round(6)
    usable = ((stops >= RADIUS) & (stops <= SIDE - RADIUS)).all(axis=1)
    stops = stops[usable]
    # A best path never crosses an edge between two stops, so a hop lies in one piece or in none.
    first, second = np.triu_indices(len(stops), 1)
    x, y = stops.T
    toll = np.ones(len(first))
    for shape in rough:
        left, top, right, bottom = shape.bounds
        within = (left <= x) & (x <= right) & (top <= y) & (y <= bottom)
        cut = _cutting(shape.bounds, stops, first, second)
        toll[cut] *= np.where(within[first[cut]] & within[second[cut]], 2, np.inf)
        keep = np.isfinite(toll)
        first, second, toll = first[keep], second[keep], toll[keep]
    for shape in solid:
        toll[_cutting(shape.bounds, stops, first, second)] = np.inf
    hops = np.full((len(stops),) * 2, np.inf)
    hops[first, second] = toll * np.hypot(*(stops[first] - stops[second]).T) + 1e-6
    return dijkstra(hops, directed=False, indices=range(len(points)))[:, : len(points)]


def _cutting(bounds, stops, first, second):
    """The hops that have corners of the box on both sides, and reach it."""
    left, top, right, bottom = bounds
    x, y = stops.T
    beyond = np.packbits([x <= left, x >= right, y <= top, y >= bottom], axis=0)[0]
    maybe = np.flatnonzero(beyond[first] & beyond[second] == 0)
    a, b = stops[first[maybe]].T, stops[second[maybe]].T
    sides = np.array(
        [
            (b[0] - a[0]) * (cy - a[1]) - (b[1] - a[1]) * (cx - a[0])
            for cx in (left, right)
            for cy in (top, bottom)
        ]
    )
    return maybe[(sides.max(axis=0) > 1e-6) & (sides.min(axis=0) < -1e-6)]
