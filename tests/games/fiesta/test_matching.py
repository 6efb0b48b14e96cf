import pytest

from ofrenda.engine import Talk
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import CardsDrawn, Placed
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.moves import Discard, Place, Write
from ofrenda.games.fiesta.view import Closed, Played
from tests.games.fiesta.scenes import circle, refusal, skip, stacked, start


def test_the_circle_shows_last_words_only():
    match = circle()
    last_words = [skull.teeth[3].word for skull in match.state.skulls]
    assert match.view(None).circle == tuple(Closed(word, (), None) for word in last_words)


def test_a_place_in_the_circle_says_nothing_of_who_started_the_skull():
    assert {circle(seed=str(n)).state.skulls[0].starter for n in range(16)} == {0, 1, 2, 3}


@pytest.mark.parametrize(("seats", "skulls"), [(3, 6), (4, 4), (8, 8)])
def test_the_pile_is_the_characters_and_as_many_decoys(seats, skulls):
    state = circle(seats).state
    pile = [*state.hands, *state.deck]
    assert len(set(pile)) == len(pile) == 2 * skulls
    assert {skull.character for skull in state.skulls} < set(pile)


def test_characters_and_decoys_are_shuffled_together():
    state = circle(8).state
    assert 0 < len({skull.character for skull in state.skulls} & set(state.hands)) < 8


@pytest.mark.parametrize(("seats", "draws"), [(3, 4), (4, 2), (7, 2)])
def test_there_are_two_draws_or_four_with_three_seats(seats, draws):
    assert circle(seats).view(0).phase.draws == draws
    laid = stacked(seats=seats).state.laid
    assert [card.seat for card in laid] == [*range(seats)] * draws


def test_cards_stack_in_the_order_that_they_arrive():
    match = circle().play(3, Place(1)).play(0, Place(1)).play(2, Place(1))
    assert match.view(None).circle[1].stack == (3, 0, 2)


def test_all_see_who_laid_a_card_where_and_only_its_owner_sees_its_face():
    before = circle()
    match = before.play(2, Place(1))
    assert match.events == (Placed(2, match.state.skulls[1].word),)
    assert match.view(0).circle[1].card is None
    assert match.view(0).played == match.view(None).played == ()
    assert match.view(2).played == (Played(before.view(2).phase.card, 1),)


def test_all_see_who_discarded():
    match = circle().play(1, Discard())
    assert match.events == (Placed(1, None),)
    assert match.view(None).phase.discards == (1,)


def test_a_placement_is_final():
    match = circle().play(0, Place(0))
    assert refusal(match, 0, Place(1)).code is Code.ALREADY_PLACED
    assert refusal(match, 0, Discard()).code is Code.ALREADY_PLACED


def test_nobody_draws_again_until_all_have_acted():
    match = circle().play(0, Discard()).play(1, Discard()).play(3, Place(0))
    assert match.view(0).phase.card is None
    match = match.play(2, Discard())
    assert match.events == (Placed(2, None), CardsDrawn(1))
    assert all(match.view(seat).phase.card for seat in range(4))


@pytest.mark.parametrize("skull", [-1, 4])
def test_a_card_goes_on_a_skull_of_the_circle(skull):
    assert refusal(circle(), 0, Place(skull)).code is Code.NO_SUCH_SKULL


def test_no_word_changes_once_the_circle_is_formed():
    assert refusal(circle(), 0, Write("easel")).code is Code.NOT_NOW


def test_when_time_runs_out_the_cards_in_hand_are_discarded():
    match = skip(circle().play(1, Place(0)))
    assert match.view(None).phase.discards == (0, 2, 3)
    assert match.view(None).phase.draw == 1


def test_a_card_that_the_clock_discards_is_told_apart_from_one_that_a_player_does():
    match = skip(circle().play(1, Discard()).play(2, Place(0)))
    assert match.events[:2] == (Placed(0, None, skipped=True), Placed(3, None, skipped=True))
    assert match.view(None).phase.skipped == (1, 2)


def test_the_table_is_silent_while_it_matches_and_only_then():
    talk = [FIESTA.rules.talk(m.state) for m in (start(), circle(), stacked(0, 0), stacked())]
    assert talk == [Talk.FREE, Talk.SILENT, Talk.FREE, Talk.FREE]
