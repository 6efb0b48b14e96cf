import pytest

from ofrenda.games.defense import events
from ofrenda.games.defense.board import BASE, Terrain, apart, gap
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.figures import Doing, Monster, Stage, Target
from ofrenda.games.defense.moves import EndTurn, Go, Shoot, TakeBack
from tests.games.defense.scene import (
    FAR,
    IDLE,
    RULES,
    Dice,
    draw,
    happened,
    play,
    refusal,
    scene,
    skip,
    start,
    turn,
    with_hero,
)

HERE = (500, 500)
PAIR = (HERE, (500, 900))
BOX = (800, 300, 1100, 700)


def targets(table, seat=0):
    return RULES.view(table, seat).offers[0].targets


def went(to, walk=False, **arrangement):
    hero = play(turn(heroes=PAIR, **arrangement), Go(0, to, walk)).state.heroes[0]
    return hero.at, hero.doing


def test_a_hero_walks_four_inches_or_runs_ten():
    assert went((900, 500)) == ((900, 500), Doing.WALKED)
    assert went((1000, 500)) == ((1000, 500), Doing.RAN)
    assert went((3000, 500)) == ((1500, 500), Doing.RAN)
    assert went((3000, 500), walk=True) == ((900, 500), Doing.WALKED)


def test_a_slip_of_the_thumb_past_four_inches_is_still_a_walk():
    assert went((940, 500)) == ((900, 500), Doing.WALKED)


@pytest.mark.parametrize("kind", [Terrain.WALL, Terrain.GRAVE, Terrain.MAIZE, Terrain.TREE])
def test_rough_ground_costs_double(kind):
    assert went((3000, 500), terrain=[(kind, (700, 0, 900, 1500))])[0] == (1300, 500)


@pytest.mark.parametrize("kind", [Terrain.HOUSE, Terrain.TOMB])
def test_a_point_in_a_building_means_its_nearest_wall(kind):
    assert went((850, 500), terrain=[(kind, BOX)])[0] == (750, 500)


def test_a_hero_passes_through_a_figure_but_stops_beside_it():
    assert went((850, 500), monsters=[(700, 500)])[0] == (850, 500)
    at, doing = went((700, 500), monsters=[(700, 500)])
    assert 0 <= gap(at, (700, 500)) < 10 and doing is Doing.WALKED


def test_a_point_off_the_board_is_refused():
    assert refusal(turn(), Go(0, (-1, 10**30))) is Code.OFF_THE_BOARD


def test_a_second_move_replaces_the_first():
    table = play(turn(heroes=PAIR), Go(0, (1500, 500))).state
    hero = play(table, Go(0, (500, 200))).state.heroes[0]
    assert (hero.at, hero.doing) == ((500, 200), Doing.WALKED)


def test_a_move_can_be_taken_back():
    table = turn(heroes=PAIR, monsters=[(900, 200)])
    assert play(play(table, Go(0, (1500, 500))).state, TakeBack(0)).state == table
    assert refusal(table, TakeBack(0)) is Code.NOT_MOVED


def test_the_place_that_a_hero_left_is_kept_until_the_move_is_final():
    table = play(turn(heroes=PAIR), Go(0, (1500, 500))).state
    assert apart(play(table, Go(1, HERE)).state.heroes[1].at, HERE) >= BASE
    table = play(table, EndTurn(0)).state
    assert play(table, Go(1, HERE)).state.heroes[1].at == HERE


def test_once_a_die_is_rolled_there_is_no_more_moving():
    table = play(turn(heroes=PAIR, monsters=[(900, 200)]), Go(0, (600, 500))).state
    table = play(table, Shoot(0, 400)).state
    assert refusal(table, TakeBack(0)) is refusal(table, Go(0, HERE)) is Code.DIE_ROLLED


def test_a_hero_who_ran_cannot_shoot():
    table = play(turn(heroes=PAIR, monsters=[(900, 200)]), Go(0, (1000, 500))).state
    assert (targets(table), refusal(table, Shoot(0, 400))) == ((), Code.RAN)


@pytest.mark.parametrize(
    ("inches", "dry", "wet"),
    [(3, 4, 4), (3.01, 5, 5), (6, 5, 5), (6.01, 5, 6), (9, 5, 6), (9.01, 6, 0), (15, 6, 0)],
)
def test_a_shot_needs_more_at_longer_range_and_more_again_in_rain(inches, dry, wet):
    monsters = [(500 + round(inches * 100), 500)]
    for rain, need in ((False, dry), (True, wet)):
        expected = (Target(400, need),) if need else ()
        assert targets(turn(heroes=[HERE], monsters=monsters, rain=rain)) == expected


def test_nothing_beyond_fifteen_inches_can_be_shot():
    assert refusal(turn(heroes=[HERE], monsters=[(2001, 500)]), Shoot(0, 400)) is Code.OUT_OF_RANGE


@pytest.mark.parametrize("kind", [Terrain.HOUSE, Terrain.TOMB, Terrain.MAIZE, Terrain.TREE])
def test_tall_things_block_sight(kind):
    table = turn(heroes=[HERE], monsters=[(1300, 500)], terrain=[(kind, BOX)])
    assert refusal(table, Shoot(0, 400)) is Code.OUT_OF_SIGHT


@pytest.mark.parametrize("kind", [Terrain.WALL, Terrain.GRAVE])
def test_low_things_do_not(kind):
    assert targets(turn(heroes=[HERE], monsters=[(1300, 500)], terrain=[(kind, BOX)]))


def test_a_figure_in_the_maize_can_see_and_be_seen():
    maize = [(Terrain.MAIZE, BOX)]
    assert targets(turn(heroes=[HERE], monsters=[(1000, 500)], terrain=maize))
    assert targets(turn(heroes=[(1000, 500)], monsters=[HERE], terrain=maize))


@pytest.mark.parametrize(("roll", "kills"), [(4, 0), (5, 1)])
def test_a_shot_kills_on_the_roll_that_it_needs(roll, kills):
    step = play(turn(heroes=PAIR, monsters=[(1100, 500)]), Shoot(0, 400), roll)
    assert happened(step, events.Shot) == [events.Shot(0, 400, (1100, 500), 5, roll)]
    assert happened(step, events.Killed) == [events.Killed(0, 400, (1100, 500))] * kills
    assert (step.state.heroes[0].kills, len(step.state.monsters)) == (kills, 1 - kills)


@pytest.mark.parametrize(("wounds", "shots"), [(0, 3), (1, 2), (2, 1)])
def test_a_hero_has_three_shots_less_one_for_each_wound(wounds, shots):
    table = with_hero(scene(heroes=PAIR, monsters=[(900, 500)]), wounds=wounds)
    table = draw(table, IDLE).state
    for _ in range(shots):
        table = play(table, Shoot(0, 400)).state
    assert refusal(table, Shoot(0, 400)) is Code.TURN_ENDED


def test_a_shot_at_a_monster_that_has_just_fallen_is_not_spent():
    table = play(turn(heroes=PAIR, monsters=[(900, 500), (900, 900)]), Shoot(1, 400), 6).state
    assert refusal(table, Shoot(0, 400)) is Code.ALREADY_FALLEN
    assert (table.heroes[0].shots, [t.monster for t in targets(table)]) == (3, [404])


def test_a_big_ghoul_that_is_shot_becomes_a_small_one_and_only_the_last_shot_is_a_kill():
    step = play(turn(heroes=PAIR, monsters=[Monster(2, 900, 500, 2)]), Shoot(0, 2), 6)
    assert happened(step, events.Shrank) and not step.state.is_big(step.state.monsters[0])
    table = play(step.state, Shoot(1, 2), 6).state
    assert ([hero.kills for hero in table.heroes], table.monsters) == ([0, 1], ())


def test_a_tough_monster_takes_two_hits():
    step = play(turn(heroes=PAIR, monsters=[(900, 500)], tough=True), Shoot(0, 400), 6)
    assert step.state.monsters and not happened(step, events.Shrank)
    assert not play(step.state, Shoot(0, 400), 6).state.monsters


def test_a_turn_ends_by_itself_when_nothing_is_left_to_shoot():
    table = play(turn(heroes=PAIR, monsters=[(900, 500)]), Shoot(0, 400), 1).state
    assert play(table, Shoot(1, 400), 6).state.round == 2


def test_heroes_act_in_any_order_and_the_last_brings_the_next_card():
    table = play(turn(heroes=PAIR), EndTurn(1)).state
    assert RULES.waits(table)[0].seats == (0,)
    assert refusal(table, Go(1, HERE)) is refusal(table, EndTurn(), seat=1) is Code.TURN_ENDED
    assert happened(play(table, EndTurn(0)), events.CardDrawn)


def test_one_move_ends_the_turn_of_all_of_a_seats_heroes():
    table = skip(start(1, cards=1)).state
    assert len(RULES.view(table, 0).offers) == 3
    assert play(table, EndTurn()).state.round == 2


def test_skipping_the_heroes_leaves_them_where_they_have_gone():
    table = play(turn(heroes=PAIR), Go(0, (1500, 500))).state
    assert [hero.at for hero in skip(table).state.heroes] == [(1500, 500), PAIR[1]]


@pytest.mark.parametrize("hero", [1, -2, 9])
def test_a_seat_moves_only_its_own_heroes(hero):
    assert refusal(turn(heroes=PAIR), Go(hero, FAR), seat=0) is Code.NOT_YOUR_HERO


def test_heroes_wait_while_the_monsters_move_or_while_they_are_down():
    table = scene(heroes=PAIR)
    assert table.stage is Stage.MONSTERS
    assert refusal(table, Go(0, FAR)) is refusal(table, EndTurn()) is Code.NOT_NOW
    assert refusal(with_hero(turn(heroes=PAIR), doing=Doing.DOWN), Go(0, FAR)) is Code.HERO_DOWN


@pytest.mark.parametrize(("end", "by_clock"), [(RULES.expire, True), (RULES.excuse, False)])
def test_a_turn_that_a_clock_or_a_skip_ends_is_told_as_such(end, by_clock):
    state = play(turn(heroes=[(500, 500), (900, 900)]), EndTurn(0)).state
    step = end(state, RULES.waits(state)[0], Dice())
    assert step.events[0] == events.CutShort((1,), by_clock)
