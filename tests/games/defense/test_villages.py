"""What holds in every village that the generator makes."""

from itertools import combinations

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from ofrenda.games.defense.board import CHURCH, CORNERS, SIDE, SOLID, TALL, Terrain, area, grown
from ofrenda.games.defense.geometry import boxes
from ofrenda.games.defense.geometry.fields import field_of
from ofrenda.games.defense.geometry.ground import ground_of
from ofrenda.games.defense.geometry.patch import BLOCKED
from ofrenda.games.defense.geometry.routes import Routes
from ofrenda.games.defense.tuning import shipped
from ofrenda.games.defense.village.generate import SEEDS, generate
from tests.games.defense import exact

villages = st.integers(1, SEEDS).map(generate)


def some(count):
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


def standing(ground, seed, count):
    points = np.random.default_rng(seed).integers(0, SIDE, (3 * count, 2))
    return points[ground.standable(points)][:count]


@some(100)
@given(villages)
def test_terrain_covers_a_quarter_to_a_third_of_the_board_and_never_overlaps(village):
    covered = sum(area(piece.box) for piece in village.pieces)
    assert 0.25 <= covered / SIDE**2 <= 0.33
    union = shapely.union_all([shapely.box(*piece.box) for piece in village.pieces])
    assert union.area == covered
    assert shapely.box(0, 0, SIDE, SIDE).contains(union)


@some(50)
@given(villages)
def test_a_village_has_every_kind_of_terrain_and_is_the_same_each_time(village):
    assert {piece.kind for piece in village.pieces} == set(Terrain)
    assert generate(village.seed) == village


@some(25)
@given(villages)
def test_from_each_corner_a_monster_needs_four_runs_to_reach_the_church(village):
    ground = ground_of(village)
    left, top, right, bottom = grown(CHURCH, 50)
    walls = field_of(ground, (left, top), (right, top), (right, bottom), (left, bottom))
    touching = Routes(ground, boxes.table(CORNERS), walls).costs
    assert touching.min() - 100 > 3 * 600 and touching.max() - 100 <= 4 * 600


@some(15)
@given(villages)
def test_no_pile_is_much_nearer_the_corners_than_another(village):
    ground = ground_of(village)
    for layout in shipped().layouts:
        starts = boxes.table([*layout.piles, *layout.heroes])
        assert ground.standable(starts).all()
        costs = Routes(ground, starts, field_of(ground, *CORNERS)).costs[: len(layout.piles)]
        assert costs.max() - costs.min() < 300


@some(15)
@given(villages)
def test_the_church_can_be_reached_from_anywhere(village):
    ground = ground_of(village)
    routes = Routes(ground, standing(ground, village.seed, 300), field_of(ground, (1800, 2010)))
    assert routes.costs.max() < BLOCKED


@pytest.mark.parametrize("seed", [11, 12, 13])
def test_a_path_is_within_three_percent_of_the_true_shortest_and_costs_what_it_says(seed):
    village = generate(seed)
    ground = ground_of(village)
    points = standing(ground, seed, 30)
    shortest = exact.shortest(village, points)
    for goal, at in enumerate(points.tolist()):
        routes = Routes(ground, points, field_of(ground, tuple(at)))
        for start in set(range(len(points))) - {goal}:
            route = routes.route(start)
            assert route.cost == pytest.approx(shortest[start, goal], rel=0.03)
            if start % 10 == goal % 10:
                assert route.cost == pytest.approx(exact.length(village, route.spots), abs=2)


@some(8)
@given(villages)
def test_sight_is_true_and_the_same_both_ways(village):
    ground = ground_of(village)
    a, b = np.array(list(combinations(standing(ground, village.seed, 40), 2))).transpose(1, 0, 2)
    lines, blocked = shapely.linestrings(np.stack([a, b], axis=1)), np.zeros(len(a), dtype=bool)
    for piece in (piece for piece in village.pieces if piece.kind in TALL):
        box = shapely.box(*piece.box)
        cut = shapely.intersects(lines, box) & ~shapely.touches(lines, box)
        within = shapely.contains_xy(box, a) | shapely.contains_xy(box, b)
        blocked |= cut if piece.kind in SOLID else cut & ~within
    assert (ground.in_sight(a, b) == ~blocked).all()
    assert (ground.in_sight(b, a) == ~blocked).all()
