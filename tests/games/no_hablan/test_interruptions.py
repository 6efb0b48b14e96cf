import pytest

from ofrenda.engine import Pace
from ofrenda.games.no_hablan import events, moves
from ofrenda.games.no_hablan.cards import DECKS, INTERRUPTIONS, Deck, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.pieces import Stage
from tests.games.no_hablan.scenes import Scene, card, refused


def robbed(*hand, lives=(2, 3, 2), **rest):
    """Seat 0 has just stolen from seat 1, who holds this hand."""
    hands = {0: [Kind.STEAL_LIFE], 1: hand, 2: [Kind.FREE_LIFE, Kind.ETERNAL_REST]}
    return Scene(lives, hands, **rest).play(0, Kind.STEAL_LIFE, 1)


@pytest.mark.parametrize("kind", sorted(INTERRUPTIONS))
def test_no_interruption_is_played_on_your_own_turn(kind):
    assert Scene(hands={0: [kind]}, words=[(1, "yes")]).offer(0, kind).why is Code.OWN_TURN


@pytest.mark.parametrize("stage", [Stage.DRAW, Stage.PLAY])
def test_an_interruption_leaves_the_turn_alone_and_is_not_replaced(stage):
    scene = Scene(hands={2: [Kind.FREE_LIFE, "yes"]}, stage=stage)
    turn = scene.wait("turn")
    scene.play(2, Kind.FREE_LIFE)
    assert (scene.lives[2], scene.hands[2]) == (2, (card("yes"),))
    assert (scene.stage, scene.wait("turn")) == (stage, turn)


def test_a_free_life_can_win_out_of_turn():
    assert Scene((1, 9, 1), {1: [Kind.FREE_LIFE]}).play(1, Kind.FREE_LIFE).winner == 1


def test_of_two_cards_at_once_the_one_that_became_illegal_stays_in_its_hand():
    scene = Scene(hands={1: [Kind.REMEMBER], 2: [Kind.MIRROR]}, words=[(0, "yes")])
    scene.play(1, Kind.REMEMBER, 1, 0)
    with refused(Code.NO_WORD_FITS):
        scene.play(2, Kind.MIRROR, 1)
    assert scene.hands[2] == (card(Kind.MIRROR),)


def test_a_window_is_the_same_whether_or_not_an_answer_is_held():
    armed, unarmed = robbed(Kind.ETERNAL_REST), robbed(Kind.MAZAZO)
    assert armed.match.waits == unarmed.match.waits
    assert armed.match.events == unarmed.match.events
    assert all(armed.match.view(seat) == unarmed.match.view(seat) for seat in (None, 0, 2))
    assert (armed.wait("loss").seats, armed.wait("loss").pace) == ((1,), Pace.WINDOW)


def test_a_window_pauses_card_play_and_holds_the_turn():
    scene = robbed()
    assert scene.turn == 0
    with refused(Code.PAUSED):
        scene.play(2, Kind.FREE_LIFE)
    with refused(Code.NOT_NOW):
        scene.wave(2)


def test_a_window_closes_with_a_wave_or_with_its_clock():
    assert robbed().wave(1).turn == robbed().run_out("loss").turn == 1


def test_a_life_lost_on_your_own_turn_opens_no_window():
    scene = Scene((2, 2, 2), {0: [Kind.EYE_FOR_AN_EYE]}).play(0, Kind.EYE_FOR_AN_EYE, 2)
    assert [loss.seat for loss in scene.losses] == [2]


def test_eternal_rest_takes_the_life_back_and_the_thief_keeps_theirs():
    assert robbed(Kind.ETERNAL_REST).play(1, Kind.ETERNAL_REST).lives == (3, 3, 2)


def test_eternal_rest_answers_a_transfer_and_the_heir_keeps_the_life():
    scene = Scene((1, 7, 1), {0: [Kind.TRANSFER_LIFE], 1: [Kind.ETERNAL_REST]})
    assert scene.play(0, Kind.TRANSFER_LIFE, 1, 2).play(1, Kind.ETERNAL_REST).lives == (1, 7, 2)


def test_one_loss_comes_back_once():
    scene = robbed(Kind.ETERNAL_REST, Kind.ETERNAL_REST).play(1, Kind.ETERNAL_REST)
    with refused(Code.NO_LOSS):
        scene.play(1, Kind.ETERNAL_REST)


def test_two_losses_in_one_window_can_both_come_back():
    scene = robbed(Kind.ETERNAL_REST, Kind.ETERNAL_REST, words=[(1, "yes", Kind.MIRROR)])
    assert scene.accuse(1, 1).lives[1] == 1
    assert scene.play(1, Kind.ETERNAL_REST).play(1, Kind.ETERNAL_REST).lives[1] == 3


def test_answers_are_only_for_your_own_loss_and_only_in_its_window():
    with refused(Code.NO_LOSS):
        robbed().play(2, Kind.ETERNAL_REST)
    with refused(Code.NO_LOSS):
        Scene(hands={1: [Kind.PLAN_AHEAD]}).play(1, Kind.PLAN_AHEAD)


@pytest.mark.parametrize(("others", "drawn"), [(0, 2), (1, 2), (2, 1)])
def test_plan_ahead_draws_up_to_two_cards_and_up_to_three_in_hand(others, drawn):
    scene = robbed(Kind.PLAN_AHEAD, *[Kind.GIFT_LIFE] * others).play(1, Kind.PLAN_AHEAD)
    assert scene.wait("loss").pace is Pace.REPLY
    scene.draw(1, *[Deck.WORD] * drawn)
    assert (len(scene.hands[1]), scene.you(1).draws) == (others + drawn, ())


def test_plan_ahead_may_stop_after_one_card():
    scene = robbed(Kind.PLAN_AHEAD).play(1, Kind.PLAN_AHEAD).draw(1, Deck.ACTION).wave(1)
    assert (len(scene.hands[1]), scene.turn) == (1, 1)


def test_an_eternal_rest_drawn_by_plan_ahead_answers_the_same_loss():
    scene = robbed(Kind.PLAN_AHEAD)
    scene.arrange(piles={**scene.piles, Deck.INTERRUPTION: (card(Kind.ETERNAL_REST),)})
    scene.play(1, Kind.PLAN_AHEAD).draw(1, Deck.INTERRUPTION)
    assert scene.play(1, Kind.ETERNAL_REST).lives[1] == 3


def test_revenge_trades_a_hand_for_one_card_of_each_deck():
    scene = Scene(hands={1: [Kind.REVENGE], 2: ["yes", "no"]}).play(1, Kind.REVENGE, 2)
    assert scene.decks(2) == list(DECKS)
    assert {card("yes"), card("no")} < set(scene.discards)


def test_revenge_during_upkeep_lets_the_victim_draw_on_to_four():
    scene = Scene(hands={1: [Kind.REVENGE]}, stage=Stage.DRAW).play(1, Kind.REVENGE, 0)
    assert len(scene.draw(0, Deck.ACTION).hands[0]) == 4
    assert scene.stage is Stage.PLAY


def test_revenge_after_upkeep_leaves_three_cards_to_play_from():
    scene = Scene(hands={0: ["yes"] * 4, 1: [Kind.REVENGE]}).play(1, Kind.REVENGE, 0)
    assert (len(scene.hands[0]), scene.you(0).draws, scene.you(0).can_pass) == (3, (), True)


def test_a_mazazo_is_a_visible_mark_that_cancels_the_next_upkeep():
    scene = Scene(hands={1: ["yes"], 2: [Kind.MAZAZO]}).play(2, Kind.MAZAZO, 1)
    assert scene.match.view(None).marked == (1,)
    scene.do(0, moves.Pass())
    assert (scene.turn, scene.stage, scene.marked) == (1, Stage.PLAY, ())
    assert scene.events(events.DrawBlocked) == [events.DrawBlocked(1)]


def test_a_mazazo_cuts_short_an_upkeep_under_way():
    scene = Scene(hands={2: [Kind.MAZAZO]}, stage=Stage.DRAW).draw(0, Deck.INTERRUPTION)
    scene.play(2, Kind.MAZAZO, 0)
    assert (scene.stage, scene.marked) == (Stage.PLAY, ())
    assert scene.you(0).can_pass
    assert not any(offer.aims for offer in scene.you(0).hand)


def test_a_mazazo_cancels_the_draw_of_a_pass():
    scene = Scene(hands={0: ["yes"]}, marked=[0]).do(0, moves.Pass())
    assert (scene.hands[0], scene.marked) == ((), ())


def test_a_mazazo_cancels_the_draw_of_a_revenge():
    scene = Scene(hands={1: [Kind.REVENGE], 2: ["yes"]}, marked=[2]).play(1, Kind.REVENGE, 2)
    assert (scene.hands[2], scene.marked) == ((), ())


def test_a_mazazo_cancels_the_draw_of_plan_ahead():
    scene = robbed(Kind.PLAN_AHEAD, marked=[1]).play(1, Kind.PLAN_AHEAD)
    assert (scene.you(1).draws, scene.marked) == ((), ())


def test_nobody_bears_two_mazazos():
    assert Scene(hands={1: [Kind.MAZAZO]}, marked=[2]).aims(1, Kind.MAZAZO) == [(0,), (3,)]


@pytest.mark.parametrize("kind", sorted(set(Kind) - INTERRUPTIONS))
def test_any_action_or_word_card_does_the_same_by_lightning(kind):
    face = "cat" if kind is Kind.WORD else kind
    extra = {"word": "taco"} if kind is Kind.BLANK else {}
    scenes = []
    for turn in (1, 0):
        scene = Scene((3, 3, 3), {1: [Kind.LIGHTNING, face]}, [(2, "yes")], expansion=False)
        scene.arrange(turn=turn)
        scenes.append(scene.play(1, face, *scene.aims(1, face)[-1], lightning=turn == 0, **extra))
    in_turn, by_lightning = scenes
    assert (by_lightning.lives, by_lightning.words) == (in_turn.lives, in_turn.words)
    assert (by_lightning.turn, by_lightning.stage) == (0, Stage.PLAY)
    assert card(Kind.LIGHTNING) in by_lightning.discards


def test_lightning_is_spent_only_when_asked_and_never_alone():
    scene = Scene(hands={1: [Kind.LIGHTNING, Kind.GAIN_LIFE]})
    with refused(Code.NOT_YOUR_TURN):
        scene.play(1, Kind.GAIN_LIFE)
    with refused(Code.NEEDS_A_CARD):
        scene.play(1, Kind.LIGHTNING)


def test_a_card_played_by_lightning_keeps_its_own_rules():
    scene = Scene((6, 1, 0), {1: [Kind.LIGHTNING, Kind.EYE_FOR_AN_EYE]})
    with refused(Code.NOBODY_CAN_LOSE):
        scene.play(1, Kind.EYE_FOR_AN_EYE, 0, lightning=True)


def test_lightning_waits_for_a_window_to_close():
    with refused(Code.PAUSED):
        robbed(Kind.LIGHTNING, Kind.GAIN_LIFE).play(1, Kind.GAIN_LIFE, lightning=True)


def test_the_player_in_turn_cannot_answer_a_lightning_theft():
    hands = {0: [Kind.ETERNAL_REST], 1: [Kind.LIGHTNING, Kind.STEAL_LIFE]}
    scene = Scene(hands=hands).play(1, Kind.STEAL_LIFE, 0, lightning=True)
    assert (scene.losses, scene.offer(0, Kind.ETERNAL_REST).why) == ((), Code.OWN_TURN)


def test_a_lightning_eye_for_an_eye_opens_a_window_for_both_and_then_the_turn_resumes():
    hands = {1: [Kind.LIGHTNING, Kind.EYE_FOR_AN_EYE, Kind.ETERNAL_REST]}
    scene = Scene(hands=hands, stage=Stage.DRAW).play(1, Kind.EYE_FOR_AN_EYE, 2, lightning=True)
    with refused(Code.PAUSED):
        scene.draw(0, Deck.ACTION)
    scene.play(1, Kind.ETERNAL_REST).wave(2, 1)
    assert (scene.lives, scene.wait("turn").seats) == ((1, 1, 0, 1), (0,))
