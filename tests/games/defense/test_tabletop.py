"""With `board=table`."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Match, Player, Rng, Setup
from ofrenda.games.defense.cards import JOKER, Card, Suit, full_deck
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.ledger import Band, Count, Miniatures
from ofrenda.games.defense.moves import Draw, EndTurn, Finish, Kill, Rob, Roll, Undo
from ofrenda.games.defense.options import Board, Options
from ofrenda.games.defense.tuning import Preset
from ofrenda.lab.playout import bot_table
from tests.games.defense.scene import start

SPADES, HEARTS, CLUBS, _ = Suit


def table(*cards, seats=4, **options):
    options = Options(**{"preset": Preset.BOOK, "board": Board.TABLE, "map": 1, **options})
    match = Match.start(DEFENSE, options, Setup((Player("Ana"),) * seats), "table")
    return match._replace(state=replace(match.state, deck=cards or match.state.deck))


def after(match, *moves):
    for move in moves:
        match = match.play(0, move)
    return match


def refusal(match, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(0, move)
    return refused.value.code


def test_a_card_moves_those_that_are_out_and_brings_more_while_the_set_lasts():
    match = table(*[Card(SPADES, n) for n in (7, 13, 7, 5)], sets=(Miniatures("Bones", 9),))
    told = [(match := after(match, Draw())).events[0] for _ in range(4)]
    assert [(it.moving.small, it.came.small) for it in told] == [(0, 7), (7, 0), (7, 2), (9, 0)]
    assert match.view(None).ledger.packs[SPADES].name == "Bones"


def test_twenty_ghouls_are_twelve_and_two_big_ones_and_a_big_one_shrinks_for_no_kill():
    match = table(Card(CLUBS, 7), Card(CLUBS, 7))
    assert match.state.ledger.packs[CLUBS].waiting == Count(12, 2)
    match = after(match, Draw(), Draw(), Kill(1, CLUBS, big=True))
    assert match.state.ledger.packs[CLUBS].out == Count(13, 1)
    assert match.state.heroes[1].kills == 0


@pytest.mark.parametrize(("rain", "to_come"), [(False, 0), (True, 2)])
def test_a_joker_is_a_free_turn_or_in_rain_two_more_cards(rain, to_come):
    assert after(table(JOKER, rain=rain), Draw()).view(0).cards_to_come == to_come


def test_the_whole_deck_is_turned_before_it_is_reshuffled():
    match = table()
    told = [(match := after(match, Draw())).events[0] for _ in range(39)]
    assert Counter(it.card for it in told[:38]) == Counter(full_deck(()))
    assert [it.reshuffled for it in told] == [False] * 38 + [True]


def test_a_second_phone_cannot_turn_the_next_card_unseen():
    match = table()
    wait = match.waits[0].id
    with pytest.raises(IllegalMove):
        match.play(0, Draw(), wait).play(1, Draw(), wait)


def test_any_kill_or_theft_can_be_undone_and_a_card_if_it_was_last():
    first = table(Card(SPADES, 5), Card(HEARTS, 3), seats=3, cards=2)
    match = after(first, Draw(), Kill(0, SPADES), Rob(2, SPADES))
    assert refusal(match, Undo(0)) is Code.CANNOT_UNDO
    match = after(match, Undo(1))
    assert refusal(match, Undo(1)) is Code.CANNOT_UNDO
    match = after(match, Undo(2), Undo(0))
    assert match.state.ledger.packs == first.state.ledger.packs
    assert replace(match.state, ledger=None) == replace(first.state, ledger=None)
    assert match.waits != first.waits


def test_the_books_refuse_what_cannot_have_happened():
    match = after(table(Card(SPADES, 7)), Draw(), *[Rob(0, SPADES)] * 5)
    assert refusal(match, Rob(0, SPADES)) is Code.PILE_EMPTY
    assert refusal(match, Kill(0, HEARTS)) is Code.NONE_OUT
    assert refusal(match, Kill(0, SPADES, big=True)) is Code.NONE_OUT
    assert refusal(match, Kill(-1, SPADES)) is Code.NO_SUCH_HERO
    assert refusal(match, EndTurn()) is Code.OTHER_BOARD
    assert refusal(Match(DEFENSE, "screen", 0, start()), Draw()) is Code.OTHER_BOARD


def test_bots_alone_have_no_miniatures():
    with pytest.raises(IllegalMove, match="needs_a_person"):
        Match.start(DEFENSE, Options(board=Board.TABLE), bot_table(3), "bots")


def test_the_dice_are_those_of_the_screen():
    assert table().state.ledger.bands == (Band(300, 4), Band(900, 5), Band(1500, 6))
    rainy = table(rain=True)
    assert rainy.state.ledger.bands == (Band(300, 4), Band(600, 5), Band(900, 6))
    assert after(rainy, Roll(700)).events[0].need == 6
    assert refusal(rainy, Roll(1000)) is Code.OUT_OF_RANGE
    assert len(after(rainy, Roll(big=True)).events[0].dice) == 2


def test_most_offerings_win_then_most_kills_and_a_player_without_a_seat_wins_for_nobody():
    match = after(table(Card(SPADES, 7), seats=2, hero_names=("", "", "Lupe")), Draw())
    match = after(match, Rob(0, SPADES), Kill(0, SPADES), Kill(0, SPADES), Kill(2, SPADES))
    ended = after(match, Finish())
    assert (ended.state.ledger.champions, ended.outcome.winners) == ((2,), ())
    ended = after(match, Kill(1, SPADES), Finish())
    assert (ended.outcome.winners, ended.outcome.marigolds) == ((1,), (3, 5))


def test_a_clumsy_night_keeps_its_books_and_survives_being_stored():
    match, rng = table(set_size=10, cards=3, rain=True), Rng("clumsy")
    figures = sum(p.waiting.small + p.waiting.big for p in match.state.ledger.packs)
    while not match.outcome:
        mark = rng.choice((Kill, Kill, Kill, Rob))(
            rng.below(4), rng.choice(list(Suit)), rng.chance(0.2)
        )
        move = Undo(match.state.ledger.written - rng.between(1, 3)) if rng.chance(0.15) else mark
        try:
            match = match.expire(match.waits[0].id) if rng.chance(0.2) else after(match, move)
        except IllegalMove:
            continue
        state = match.state
        counts = [
            n for p in state.ledger.packs for c in (p.out, p.waiting) for n in (c.small, c.big)
        ]
        gone = sum(hero.kills for hero in state.heroes) + 20 - state.offerings
        assert min(counts) >= 0 and sum(counts) + gone == figures
        assert msgspec.json.decode(msgspec.json.encode(state), type=DEFENSE.state) == state
