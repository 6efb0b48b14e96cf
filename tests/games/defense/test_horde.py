from itertools import combinations

import pytest
from msgspec.structs import replace

from ofrenda.games.defense import events
from ofrenda.games.defense.board import CORNERS, DOOR, Terrain, apart, gap
from ofrenda.games.defense.cards import JOKER, KING, Card, Suit
from ofrenda.games.defense.figures import Doing, Monster, Stage
from tests.games.defense.scene import (
    FAR,
    IDLE,
    MARCH,
    RULES,
    draw,
    happened,
    scene,
    skip,
    with_hero,
)

GHOULS_MARCH = Card(Suit.CLUBS, KING)


def after_march(**arrangement):
    return draw(scene(**arrangement)).state.monsters[0].at


def test_only_the_suit_of_the_card_acts():
    heart = Monster(1, 500, 900, 1)
    table = draw(scene(heroes=[(2500, 500)], monsters=[(500, 500), heart])).state
    assert [monster.at for monster in table.monsters] == [(1100, 500), heart.at]


def test_a_monster_runs_at_the_nearer_of_a_hero_and_a_pile():
    monsters = [(1500, 500)]
    assert after_march(heroes=[(400, 500)], piles=[(2700, 500)], monsters=monsters) == (900, 500)
    assert after_march(heroes=[(300, 500)], piles=[(2600, 500)], monsters=monsters) == (2100, 500)


def test_a_tie_goes_to_the_hero():
    monsters = [(1500, 500)]
    assert after_march(heroes=[(300, 500)], piles=[(2700, 500)], monsters=monsters) == (900, 500)
    assert after_march(heroes=[(2700, 500)], piles=[(300, 500)], monsters=monsters) == (2100, 500)


def test_nearest_is_by_path_and_not_as_the_crow_flies():
    house = (Terrain.HOUSE, (1000, 0, 1300, 1400))
    at = after_march(
        heroes=[(800, 300)], piles=[(2800, 300)], monsters=[(1500, 300)], terrain=[house]
    )
    assert at == (2100, 300)


def test_empty_piles_and_downed_heroes_draw_nobody():
    table = scene(
        heroes=[(1200, 500), (2900, 500)], piles=[(1500, 300), FAR], monsters=[(1500, 500)]
    )
    table = replace(table, piles=(replace(table.piles[0], offerings=0), table.piles[1]))
    step = draw(with_hero(table, doing=Doing.DOWN, wounds=3))
    assert step.state.monsters[0].at == (2100, 500)


def test_a_monster_walks_out_of_a_dead_end():
    walls = [(800, 300, 1100, 1300), (300, 200, 800, 400), (300, 1200, 800, 1400)]
    table = scene(
        heroes=[(1400, 800)], monsters=[(700, 800)], terrain=[(Terrain.HOUSE, b) for b in walls]
    )
    for _ in range(4):
        table = replace(draw(table).state, stage=Stage.MONSTERS, drawn=())
    assert gap(table.monsters[0].at, (1400, 800)) <= 100


def test_a_monster_climbs_a_long_wall_at_double_cost():
    wall = (Terrain.WALL, (700, 0, 740, 1400))
    assert after_march(heroes=[(2500, 500)], monsters=[(500, 500)], terrain=[wall]) == (1060, 500)


def test_a_monster_goes_round_maize_when_that_is_faster():
    maize = (Terrain.MAIZE, (600, 450, 1800, 550))
    assert (
        abs(after_march(heroes=[(2500, 500)], monsters=[(500, 500)], terrain=[maize])[1] - 500) > 40
    )


@pytest.mark.parametrize(("roll", "wounds"), [(4, 0), (5, 1), (6, 1)])
def test_a_monster_that_can_walk_up_to_a_hero_attacks_and_wounds_on_five_or_six(roll, wounds):
    step = draw(scene(heroes=[(1100, 500)], monsters=[(500, 500)]), MARCH, roll)
    assert happened(step, events.Attacked) == [events.Attacked(400, 0, (roll,), wounds)]
    assert step.state.heroes[0].wounds == wounds


def test_a_monster_that_has_to_run_does_not_attack():
    step = draw(scene(heroes=[(1110, 500)], monsters=[(500, 500)]), MARCH, 6)
    assert gap(step.state.monsters[0].at, (1110, 500)) <= 100
    assert not happened(step, events.Attacked)


def test_a_big_ghoul_attacks_with_two_dice():
    table = scene(heroes=[(900, 500)], monsters=[Monster(402, 500, 500, 2)])
    assert draw(table, GHOULS_MARCH, 5, 6).state.heroes[0].wounds == 2


def test_a_tough_monster_attacks_with_one():
    step = draw(scene(heroes=[(900, 500)], monsters=[(500, 500)], tough=True), MARCH, 5, 6)
    assert step.state.heroes[0].wounds == 1


def test_a_pack_surrounds_a_hero_and_stops_biting_when_they_fall():
    pack = [(600 + 100 * (n % 2), 400 + 100 * (n // 2)) for n in range(6)]
    table = scene(heroes=[(1000, 500)], monsters=pack)
    assert len(happened(draw(table), events.Attacked)) == 6
    step = draw(table, MARCH, *[6] * 6)
    assert len(happened(step, events.Attacked)) == 3
    assert happened(step, events.Fell) == [events.Fell(0, (1000, 500))]


def test_a_thief_takes_one_offering_even_after_a_run_and_vanishes_for_good():
    table = scene(piles=[(1300, 500)], monsters=[(500, 500)])
    step = draw(table)
    assert happened(step, events.Stole) == [events.Stole(400, (1100, 500), 0, 0, left=4)]
    assert (step.state.offerings, step.state.monsters) == (4, ())
    assert step.state.reserves == table.reserves


def test_a_monster_that_ends_just_out_of_reach_takes_nothing():
    assert draw(scene(piles=[(1301, 500)], monsters=[(500, 500)])).state.offerings == 5


def test_a_monster_may_attack_and_then_steal():
    step = draw(scene(heroes=[(800, 400)], piles=[(800, 520)], monsters=[(500, 500)]))
    kinds = [type(event) for event in step.events]
    assert kinds.index(events.Attacked) < kinds.index(events.Stole)


def test_a_monster_beside_a_hero_does_not_step_away_to_a_nearer_pile():
    step = draw(scene(heroes=[(310, 500)], piles=[(680, 500)], monsters=[(500, 500)]))
    assert happened(step, events.Attacked) and happened(step, events.Stole)


def test_thieves_who_find_the_pile_empty_stay_on_the_board():
    pack = [(500, 400), (500, 500), (500, 600)]
    table = draw(scene(piles=[(900, 500), (3000, 3000)], monsters=pack, offerings=2)).state
    assert ([pile.offerings for pile in table.piles], len(table.monsters)) == ([0, 2], 1)


@pytest.mark.parametrize("suit", Suit)
def test_a_number_brings_that_many_packed_into_the_suits_corner(suit):
    table = draw(scene(heroes=[(1800, 1500)], piles=[(1600, 1500)]), Card(suit, 7)).state
    spots = [monster.at for monster in table.monsters]
    assert [monster.suit for monster in table.monsters] == [suit] * 7
    assert spots[0] == CORNERS[suit]
    assert all(apart(at, CORNERS[suit]) < 270 for at in spots)
    assert all(gap(a, b) >= 0 for a, b in combinations(spots, 2))


def test_a_pack_comes_out_around_whoever_stands_in_its_corner():
    table = draw(scene(heroes=[CORNERS[0]]), Card(Suit.SPADES, 3)).state
    assert [0 <= gap(monster.at, CORNERS[0]) < 100 for monster in table.monsters] == [True] * 3


def test_monsters_come_out_after_the_march_and_only_while_the_set_lasts():
    step = draw(scene(set_size=3), Card(Suit.SPADES, 7))
    assert (len(step.state.monsters), step.state.reserves[0]) == (3, 0)
    assert not happened(step, events.Marched)


def test_a_face_card_brings_none():
    assert draw(scene(), MARCH).state.monsters == ()


def test_a_joker_is_a_free_turn():
    table = scene(monsters=[(500, 500)])
    after = draw(table, JOKER).state
    assert (after.monsters, after.stage) == (table.monsters, Stage.HEROES)


def test_in_rain_a_joker_is_lightning_and_two_more_cards_are_drawn():
    step = draw(scene(rain=True), JOKER)
    assert happened(step, events.Lightning)
    assert skip(step.state).state.stage is Stage.MONSTERS
    assert skip(skip(step.state).state).state.stage is Stage.HEROES


def test_a_round_is_so_many_cards_and_then_the_heroes():
    table, stages = draw(scene(cards=3), IDLE).state, []
    for _ in range(3):
        stages.append((table.round, table.stage))
        table = skip(table).state
    assert stages == [(1, Stage.MONSTERS), (1, Stage.MONSTERS), (1, Stage.HEROES)]
    assert (table.round, len(table.drawn)) == (2, 1)


def test_an_empty_deck_is_reshuffled():
    step = skip(replace(scene(), deck=()))
    assert happened(step, events.Reshuffled)
    assert len(step.state.deck) == 37


def test_a_downed_hero_misses_a_round_and_gets_up_at_the_door_with_one_wound():
    table = with_hero(scene(heroes=[(900, 500), FAR], monsters=[(500, 500)]), wounds=2)
    table = draw(table, MARCH, 6).state
    assert RULES.waits(table)[0].seats == (1,)
    table = skip(table).state
    hero = table.heroes[0]
    assert (table.round, hero.at, hero.wounds, hero.shots) == (2, DOOR, 1, 2)
    assert RULES.waits(table)[0].seats == (0, 1)


def test_when_every_hero_is_down_the_monsters_go_again():
    table = with_hero(scene(heroes=[(900, 500)], monsters=[(500, 500)]), wounds=2)
    table = draw(table, MARCH, 6).state
    assert (table.stage, table.round) == (Stage.MONSTERS, 2)
    assert happened(skip(table), events.GotUp)
