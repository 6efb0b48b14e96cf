"""With the real box on the table, Ofrenda keeps the words and the lives, and judges calls."""

import msgspec
import pytest

from ofrenda.engine import Match, Rng, Setup
from ofrenda.games.no_hablan import events, moves
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.options import Box, Mode, Options
from ofrenda.games.no_hablan.state import State
from tests.games.no_hablan import probe
from tests.games.no_hablan.scenes import Scene, players, refused


def table(bots=(), **options):
    setup = Setup(players(3, bots))
    return Match.start(NO_HABLAN, Options(cards=Box.TABLE, **options), setup, "box")


def tap(match, kind, *at, word=""):
    """Seat 0 taps in a card, and the moment of immunity passes."""
    match = match.play(0, moves.Play(Card(kind), at, word=word))
    for wait in match.waits[1:]:
        match = match.expire(wait.id)
    return match


def test_nobody_has_a_hand_or_a_turn_and_talk_is_aloud():
    match = table()
    you = match.view(match.state.turn).you
    assert (match.state.hands, you.draws, you.can_pass, you.can_say) == (
        ((),) * 3,
        (),
        False,
        False,
    )
    assert [wait.seats for wait in match.waits] == [()]
    assert match.expire(match.waits[0].id).events == ()


def test_a_word_that_is_tapped_in_is_called_and_pays_as_usual():
    match = tap(table(), Kind.BLANK, 1, word="Pan de muerto")
    assert match.state.words[0].card == Card(Kind.WORD, "pan de muerto")
    match = match.play(1, moves.Accuse(2, match.state.words[0].id))
    assert match.play(2, moves.Plead(match.state.calls[0].id, True)).state.lives == (1, 2, 1)


def test_the_referee_listens_for_it():
    match = tap(table(talk=Mode.LISTEN), Kind.BLANK, 1, word="taco")
    assert match.hear(2, "more tacos please", ()).state.calls[0].accused == 2


def test_a_mirror_takes_a_life_and_opens_no_window():
    match = tap(tap(table(), Kind.BLANK, 1, word="yes"), Kind.MIRROR, 1)
    state = match.play(1, moves.Accuse(1, 1)).state
    assert (state.lives, state.losses) == ((1, 0, 1), ())


def test_anyone_taps_in_a_body_swap_between_two_others():
    match = tap(table(expansion=True), Kind.BLANK, 1, word="yes").play(2, moves.SetLives(1, 5))
    state = tap(match, Kind.BODY_SWAP, 1, 2).state
    assert (state.lives, state.order, state.words[0].carrier) == ((1, 1, 5), (0, 2, 1), 2)


def test_two_people_who_tap_in_the_same_life_add_it_once():
    match = table().play(0, moves.SetLives(1, 2))
    assert match.events == (events.LivesSet(0, 1, 2, 1),)
    assert match.play(2, moves.SetLives(1, 2)).state.lives == (1, 2, 1)


def test_a_wrong_tap_can_be_taken_back_and_the_tenth_life_wins():
    match = table().play(0, moves.SetLives(1, 6)).play(0, moves.SetLives(1, 5))
    assert match.state.lives[1] == 5
    assert match.play(0, moves.SetLives(1, 10)).outcome.winners == (1,)


@pytest.mark.parametrize(("seat", "lives"), [(3, 2), (-1, 2), (0, 11), (0, -1)])
def test_lives_go_from_zero_to_ten(seat, lives):
    with refused(Code.BAD_TARGET):
        table().play(0, moves.SetLives(seat, lives))


def test_with_cards_on_the_screen_nobody_sets_lives():
    with refused(Code.NOT_NOW):
        Scene().do(0, moves.SetLives(0, 9))


def test_bots_alone_cannot_play_and_a_bot_among_people_taps_nothing_in():
    with refused(Code.REAL_CARDS_NEED_PEOPLE):
        table(bots=range(3))
    view = table(bots=[2]).view(2)
    assert [bot.choose(view, Rng(0)) for bot in NO_HABLAN.bots.values()] == [None] * 3


def test_whatever_is_offered_is_accepted_and_survives_a_restart():
    match, rng, kinds = table(expansion=True), Rng("box"), set()
    for _ in range(250):
        seat = rng.below(3)
        view = match.view(seat)
        move = rng.choice(list(probe.card_moves(view, view.you)))
        match = match.play(seat, move)
        kinds.add(move.card.kind)
    assert len(kinds) == 9
    assert msgspec.json.decode(msgspec.json.encode(match.state), type=State) == match.state
