"""What holds at every step of a game, whoever plays it and however crowded it gets."""

from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import mean

import msgspec
import pytest
import shapely
from scipy.spatial.distance import pdist

from ofrenda.engine import Match, Rng
from ofrenda.games.defense import events
from ofrenda.games.defense.board import BASE, RADIUS, SIDE
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.moves import EndTurn
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.tuning import Preset
from ofrenda.lab.playout import bot_table, playout
from tests.games.defense import exact
from tests.games.defense.scene import start

STORED = Path(__file__).with_name("stored.json")
GAMES = [
    ("skilled", 6, Options()),
    ("random", 3, Options(Preset.STORM)),
    ("random", 6, Options(Preset.HORDE, set_size=54, cards=6, tough=True)),
]


@cache
def played(bot, seats, options, seed=0):
    match = Match.start(DEFENSE, options, bot_table(seats), f"whole/{seed}")
    return [match, *(t.match for t in playout(match, [DEFENSE.bots[bot]] * seats, Rng(seed)))]


@pytest.fixture(params=GAMES, ids=lambda game: f"{game[0]}-{game[2].preset}")
def matches(request):
    return played(*request.param)


def test_no_figure_overlaps_another_or_a_building_or_the_edge(matches):
    buildings = shapely.union_all(exact.shapes(matches[0].state.village, True, RADIUS))
    for table in (match.state for match in matches):
        spots = [figure.at for figure in (*table.monsters, *table.heroes, *table.piles)]
        assert pdist(spots).min() >= BASE
        assert not shapely.contains_xy(buildings, spots).any()
        assert all(RADIUS <= along <= SIDE - RADIUS for at in spots for along in at)


def test_offerings_and_monsters_are_conserved(matches):
    first, count = matches[0].state, Counter()
    for match in matches:
        table = match.state
        count.update(type(event) for event in match.events)
        gone = count[events.Killed] + count[events.Stole]
        assert len({m.id for m in table.monsters}) + sum(table.reserves) + gone == sum(
            first.reserves
        )
        assert table.offerings + count[events.Stole] == first.offerings
        assert sum(hero.kills for hero in table.heroes) == count[events.Killed]


def test_no_move_is_longer_than_its_allowance(matches):
    village, trips = matches[0].state.village, []
    for event in (event for match in matches for event in match.events):
        if isinstance(event, events.Went) and len(event.path) > 1:
            trips.append((event.path, 1000 if event.ran else 400))
        elif isinstance(event, events.Marched):
            trips += [(path, 600) for _, path in event.paths]
    assert len(trips) > 50
    for path, allowance in Rng(0).shuffled(trips)[:100]:
        assert exact.length(village, path, margin=1) <= allowance * 1.01


def test_a_march_begins_where_the_monster_stood(matches):
    for before, after in pairwise(matches):
        stood = {monster.id: monster.at for monster in before.state.monsters}
        for march in (event for event in after.events if isinstance(event, events.Marched)):
            assert all(path[0] == stood[monster] for monster, path in march.paths)


@pytest.mark.parametrize("village", range(1, 5))
def test_left_alone_every_monster_arrives(village):
    """Even all 201 at once, with offerings enough for all."""
    table = start(4, village, preset=Preset.HORDE, set_size=54, cards=6)
    piles = tuple(msgspec.structs.replace(pile, offerings=201) for pile in table.piles)
    match = Match(DEFENSE, "alone", 0, msgspec.structs.replace(table, piles=piles))
    while match.outcome is None and match.state.round < 40:
        match = match.expire(match.waits[0].id)
    assert match.state.offerings == 3 * 201


def average(stat, bot="skilled", preset=Preset.VIGIL):
    return mean(played(bot, 3, Options(preset), seed)[-1].outcome.stats[stat] for seed in range(6))


def test_going_out_saves_more_than_camping_and_camping_more_than_chance():
    assert average("saved") > average("saved", "camper") + 0.1 > average("saved", "random") + 0.2


def test_about_a_third_of_shots_hit():
    assert 0.28 < average("hit_rate") < 0.4


def test_a_quiet_night_is_easier_than_a_vigil_and_a_storm_harder():
    quiet, storm = (average("saved", preset=each) for each in (Preset.QUIET, Preset.STORM))
    assert quiet > average("saved") > storm


def test_a_stored_state_can_still_be_read_and_played_on():
    table = msgspec.json.decode(STORED.read_bytes(), type=DEFENSE.state)
    match = Match(DEFENSE, "stored", 0, table)
    assert match.view(0).offers and table.monsters
    assert not match.play(0, EndTurn()).view(0).offers
