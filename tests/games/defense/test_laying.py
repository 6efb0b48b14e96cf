from collections import Counter

import msgspec
import pytest

from ofrenda.games.defense.board import CHURCH, RADIUS, grown
from ofrenda.games.defense.cards import GHOULS, JOKER, Suit
from ofrenda.games.defense.figures import Stage
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.options import Options, Theme
from ofrenda.games.defense.rules.laying import muster
from ofrenda.games.defense.tuning import HEROES, Preset, shipped
from tests.games.defense.scene import RULES, start


@pytest.mark.parametrize("seats", [4, 5, 6])
def test_each_seat_has_one_hero_and_a_pile_of_five(seats):
    table = start(seats)
    assert [hero.seat for hero in table.heroes] == list(range(seats))
    assert [(pile.hero, pile.offerings) for pile in table.piles] == [(n, 5) for n in range(seats)]


def test_with_three_heroes_each_has_two_piles_of_three():
    assert [(p.hero, p.offerings) for p in start(3).piles] == [(n // 2, 3) for n in range(6)]


@pytest.mark.parametrize("seats", HEROES)
def test_heroes_and_piles_start_next_to_the_church(seats):
    left, top, right, bottom = grown(CHURCH, RADIUS + 100)
    table = start(seats)
    for x, y in (figure.at for figure in (*table.heroes, *table.piles)):
        assert left <= x <= right and top <= y <= bottom


def test_the_places_by_the_church_are_dealt_by_chance():
    assert len({start(5, seed, map=1).piles[0].at for seed in range(40)}) == 5


@pytest.mark.parametrize(
    ("seats", "heroes", "owners"),
    [(1, None, [0, 0, 0]), (2, None, [0, 1, 0, 1]), (2, 3, [0, 1, 0]), (5, 3, [0, 1, 2, 3, 4])],
)
def test_one_seat_may_run_several_heroes(seats, heroes, owners):
    assert [hero.seat for hero in start(seats, heroes=heroes).heroes] == owners


def test_the_game_starts_with_the_monsters_and_an_empty_board():
    table = start()
    assert (table.stage, table.monsters) == (Stage.MONSTERS, ())


def test_the_deck_is_two_to_seven_and_the_faces_in_each_suit_and_two_jokers():
    deck = start().deck
    assert (len(deck), deck.count(JOKER)) == (38, 2)
    for suit in Suit:
        assert {card.rank for card in deck if card.suit is suit} == {2, 3, 4, 5, 6, 7, 11, 12, 13}


def test_each_high_rank_can_be_put_back_or_taken_out():
    def high(**options):
        return Counter(card.rank for card in start(**options).deck if 7 < card.rank < 11)

    assert high(nines=True) == {9: 4}
    assert high(preset=Preset.HORDE) == {8: 4, 9: 4, 10: 4}
    assert high(preset=Preset.HORDE, tens=False) == {8: 4, 9: 4}


@pytest.mark.parametrize(
    ("size", "small", "big"), [(9, 9, 0), (18, 14, 1), (20, 12, 2), (54, 34, 5)]
)
def test_a_big_ghoul_stands_in_for_four_in_each_full_ten(size, small, big):
    table = start(set_size=size)
    lives = muster(table.night, table.combat, GHOULS)
    assert (lives.count(1), lives.count(2)) == (small, big)
    assert table.reserves == (size, size, small + big, size)


def test_the_book_preset_is_one_card_a_round_and_sets_of_twenty():
    night = start(preset=Preset.BOOK).night
    assert (night.cards, night.set_size, night.rain) == (1, 20, False)


def test_a_knob_overrules_its_preset():
    night = start(preset=Preset.STORM, rain=False, cards=5, set_size=54).night
    assert (night.rain, night.cards, night.set_size) == (False, 5, 54)
    assert start(preset=Preset.STORM).night.rain


def test_a_theme_changes_no_rule():
    table = start(theme=Theme.SHIP)
    night = msgspec.structs.replace(table.night, theme=Theme.MUERTOS)
    assert msgspec.structs.replace(table, night=night) == start()


def test_the_lobby_shows_the_village_that_will_be_played():
    assert DEFENSE.preview.show(Options(map=7), 4).village == start(map=7, seed=1).village
    assert DEFENSE.preview.show(Options(map=8), 4).village != start(map=7).village


def test_an_empty_or_overfull_lobby_still_has_a_preview():
    assert [DEFENSE.preview.show(Options(), n).night.heroes for n in (0, 8)] == [3, 6]


def test_without_a_map_each_match_draws_its_own():
    assert start(seed=1, map=0).village != start(seed=2).village


def test_what_is_left_in_the_deck_is_open_to_all():
    table = start()
    view = RULES.view(msgspec.structs.replace(table, deck=(*table.deck[:5], JOKER)), None)
    shown = [(suit, rank) for suit in Suit for rank in view.deck[suit]] + [(None, 0)] * view.jokers
    assert Counter(shown) == Counter((card.suit, card.rank) for card in (*table.deck[:5], JOKER))


def tuned(**combat):
    tuning = msgspec.to_builtins(shipped())
    tuning["combat"] |= combat
    return msgspec.convert({"tuning": tuning}, Options).tuning


def test_a_designer_can_bring_their_own_numbers():
    assert start(tuning=tuned(shots=5)).combat.shots == 5


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bite": 7}, "bite"),
        ({"big_worth": 11}, "big_worth"),
        ({"wounds_on_rising": 3}, "wounds_on_rising"),
        ({"hero_walk": 1100}, "walk"),
        ({"ranges": [[900, 5], [300, 4]]}, "nearest first"),
        ({"shoots": 2}, "shoots"),
    ],
)
def test_numbers_that_make_no_game_are_refused_by_name(change, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        tuned(**change)


@pytest.mark.parametrize(
    ("pile", "cause"), [([1800, 1800], "walls"), ([90, 90], "walls"), ([1420, 1650], "overlap")]
)
def test_a_layout_must_fit_around_the_church(pile, cause):
    tuning = msgspec.json.decode(msgspec.json.encode(shipped()))
    tuning["layouts"][0]["piles"][0] = pile
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert({"tuning": tuning}, Options)
