"""Talk at a table: people catch each other."""

import pytest

from ofrenda.engine import Talk
from ofrenda.games.no_hablan import events, moves
from ofrenda.games.no_hablan.cards import Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.options import Mode
from tests.games.no_hablan.scenes import Scene, refused


@pytest.fixture(params=[Mode.TABLE, Mode.LISTEN])
def table(request):
    def arrange(*words, lives=(1, 1, 1, 1, 1), **rest):
        return Scene(lives, words=words or [(1, "yes")], talk=request.param, **rest)

    return arrange


def test_a_slip_that_is_admitted_pays_the_carrier_and_the_word_stays(table):
    scene = table().accuse(1, 2).plead(2, guilty=True)
    assert (scene.lives, scene.laid()) == ((1, 2, 1, 1, 1), [(1, "yes")])
    assert scene.events(events.Gained) == [events.Gained(1, 1, Kind.WORD, payer=2)]


@pytest.mark.parametrize("end", [Scene.run_out, Scene.excuse])
def test_a_call_left_unanswered_counts_as_disputed(table, end):
    scene = end(table().accuse(1, 2), "call")
    assert scene.match.events == (events.Disputed(2, unanswered=True),)
    assert (scene.lives, scene.wait("call").seats) == ((1, 1, 1, 1, 1), (0, 3, 4))


def test_only_the_carrier_calls_a_plain_word_and_never_on_themselves(table):
    for caller, speaker in [(3, 2), (1, 1), (1, 9), (1, -1)]:
        with refused(Code.NOT_YOUR_CALL):
            table().accuse(caller, speaker)


def test_only_the_accused_pleads(table):
    with refused(Code.NOT_NOW):
        table().accuse(1, 2).plead(1, guilty=True)


@pytest.mark.parametrize(
    ("votes", "lives"),
    [((True, True, False), 2), ((True, False, False), 1), ((True, False, None), 1)],
)
def test_a_dispute_goes_to_those_not_involved_and_a_tie_clears(table, votes, lives):
    scene = table().accuse(1, 2).plead(2, guilty=False)
    assert scene.wait("call").seats == (0, 3, 4)
    for seat, guilty in zip((0, 3, 4), votes, strict=True):
        scene.vote(seat, guilty)
    assert (scene.lives[1], scene.calls) == (lives, ())


def test_nobody_votes_twice_or_in_their_own_cause(table):
    scene = table().accuse(1, 2).plead(2, guilty=False).vote(0, True)
    for seat in (0, 1, 2):
        with refused(Code.NOT_NOW):
            scene.vote(seat, True)


def test_a_vote_that_runs_out_counts_the_votes_that_are_in(table):
    assert table().accuse(1, 2).plead(2, False).vote(0, True).run_out("call").lives[1] == 2
    assert table().accuse(1, 2).plead(2, False).run_out("call").lives[1] == 1


def test_the_count_is_told(table):
    scene = table().accuse(1, 2).plead(2, False).vote(0, True).vote(3, False).run_out("call")
    assert scene.match.events == (events.Voted(2, 1, 1, missing=1), events.Cleared(2))


def test_when_the_missing_voters_are_excused_guilt_takes_a_majority_of_all(table):
    def one_aye():
        return table().accuse(1, 2).plead(2, False).vote(0, True)

    assert one_aye().excuse("call").events(events.Cleared) == [events.Cleared(2, lapsed=True)]
    assert one_aye().vote(3, True).excuse("call").lives[1] == 2


@pytest.fixture
def pair(table):
    """Two people and a bot. Seat 1 has called seat 2."""
    return table(lives=(1, 1, 1), bots=[0]).accuse(1, 2)


def test_with_nobody_to_vote_the_caller_may_stand_by_the_call(pair):
    assert pair.plead(2, guilty=False).wait("call").seats == (1,)
    assert pair.calls[0].no_jury
    assert pair.vote(1, True).lives == (1, 2, 1)
    assert pair.match.events[0] == events.StoodBy(1)


def test_with_nobody_to_vote_the_caller_may_withdraw_the_call(pair):
    pair.plead(2, guilty=False).vote(1, False)
    assert pair.match.events == (events.Withdrew(1), events.Cleared(2))


@pytest.mark.parametrize("end", [Scene.run_out, Scene.excuse])
def test_a_call_that_its_caller_does_not_stand_by_lapses(pair, end):
    end(pair.plead(2, guilty=False), "call")
    assert pair.match.events == (events.Cleared(2, lapsed=True),)


def test_a_caller_has_the_last_word_only_once_the_accused_is_there_to_see_it(pair, table):
    assert pair.wait("call").needs_presence
    with refused(Code.NOT_NOW):
        pair.vote(1, True)
    assert pair.run_out("call").wait("call").seats == (1,)
    assert not pair.wait("call").needs_presence
    assert not table().accuse(1, 2).wait("call").needs_presence


def test_skipping_an_accused_whom_nobody_can_vote_on_lets_the_call_lapse(pair):
    assert pair.excuse("call").match.events == (events.Cleared(2, lapsed=True),)


def test_a_bot_that_takes_over_the_accused_admits_nothing_for_them(pair, table):
    assert (pair.stand_in(2).plead(2, guilty=True).calls, pair.lives) == ((), (1, 1, 1))
    scene = table().accuse(1, 2).stand_in(2).plead(2, guilty=True)
    assert scene.match.events == (events.Disputed(2, unanswered=True),)


def test_a_bot_that_takes_over_a_voter_or_the_caller_abstains(pair, table):
    scene = table(lives=(1, 1, 1)).accuse(1, 2).plead(2, guilty=False)
    assert scene.stand_in(0).vote(0, True).lives == (1, 1, 1)
    assert pair.plead(2, guilty=False).stand_in(1).vote(1, True).lives == (1, 1, 1)


def test_anyone_may_call_for_a_bots_word_and_owning_up_needs_no_plea(table):
    assert table(bots=[1]).accuse(3, 2).plead(2, guilty=True).lives[1] == 2
    assert table(bots=[1]).accuse(2, 2).lives[1] == 2


def test_a_bots_line_is_refereed_at_once_and_cannot_be_called(table):
    scene = table(bots=[2])
    with refused(Code.NOT_YOUR_CALL):
        scene.accuse(1, 2)
    assert scene.say(2, "Yes!").say(2, "Yes, I said.").lives[1] == 3


def test_people_speak_aloud_and_the_rooms_chat_stays_open(table):
    scene = table()
    assert NO_HABLAN.rules.talk(scene.match.state) is Talk.FREE
    with refused(Code.SAY_IT_ALOUD):
        scene.say(2, "yes")


def test_anyone_calls_a_mirror_and_its_carrier_loses_a_life(table):
    scene = table((1, "yes", Kind.MIRROR))
    with refused(Code.NOT_YOUR_CALL):
        scene.accuse(1, 2)
    assert scene.accuse(3, 1).plead(1, guilty=True).lives == (1, 0, 1, 1, 1)
    assert scene.wait("loss").seats == (1,)


def test_a_mirror_cannot_take_the_sixth_life(table):
    scene = table((1, "yes", Kind.MIRROR), lives=(1, 6, 1)).accuse(1, 1)
    assert (scene.lives, scene.losses) == ((1, 6, 1), ())
    assert scene.events(events.Spared) == [events.Spared(1, 6)]


@pytest.mark.parametrize(
    "word",
    [
        (1, "yes", Kind.WORD_MIRROR),
        (1, "yes", Kind.WORD_MIRROR, Kind.MEMORIES),
        (1, Kind.TRIBE_CHIEF),
        (1, Kind.TRIBE_CHIEF, Kind.MEMORIES),
    ],
)
def test_a_word_deck_mirror_and_a_tribe_chief_pay_everyone_else(table, word):
    assert table(word).accuse(3, 1).plead(1, guilty=True).lives == (2, 1, 2, 2, 2)


def test_if_a_slip_lifts_several_to_ten_the_nearest_to_the_speakers_left_wins(table):
    scene = table((2, Kind.TRIBE_CHIEF), lives=(9, 9, 1, 1, 9))
    scene.accuse(3, 2).plead(2, guilty=False).vote(1, True).vote(4, True).vote(0, True)
    assert scene.match.outcome.winners == (4,)


def test_a_call_does_not_pause_the_cards_and_is_judged_as_they_lay(table):
    for kind, at in [
        (Kind.REMEMBER, (1, 0)),
        (Kind.MIRROR, (1,)),
        (Kind.NECROGRAPHIC_ERROR, (1, 2)),
    ]:
        scene = table((1, "yes"), (3, "no"), hands={2: [kind]}).accuse(1, 2).play(2, kind, *at)
        assert scene.plead(2, guilty=True).lives == (1, 2, 1, 1, 1)


def test_a_seat_has_one_open_call_at_a_time(table):
    with refused(Code.ONE_CALL):
        table((1, "yes"), (1, "no")).accuse(1, 2).accuse(1, 3, word=2)


def test_a_word_is_immune_while_it_is_called(table):
    with refused(Code.WORD_IMMUNE):
        table(bots=[1]).accuse(3, 2).accuse(4, 2)


def test_a_word_is_immune_for_a_moment_after_it_is_laid_or_paid(table):
    laid = table(hands={0: ["no"]}).play(0, "no", 1)
    paid = table((1, "yes"), (1, "no")).accuse(1, 2, word=2).plead(2, guilty=True)
    for scene in (laid, paid):
        with refused(Code.WORD_IMMUNE):
            scene.accuse(1, 2, word=2)
        assert scene.run_out("hush").accuse(1, 2, word=2).calls


def test_silence_always_goes_to_a_vote(table):
    scene = table().do(1, moves.Ask(2)).accuse(1, 2, word=None)
    assert (scene.wait("call").seats, scene.questions) == ((0, 3, 4), ())
    assert scene.vote(0, True).vote(3, True).vote(4, False).lives[2] == 0


def test_aloud_the_clock_alone_takes_no_life_but_the_silence_can_still_be_called(table):
    scene = table().do(1, moves.Ask(2)).run_out("question")
    assert scene.lives[2] == 1
    assert scene.accuse(1, 2, word=None).calls


def test_an_ignored_question_stays_in_sight_while_play_goes_round_once(table):
    scene = table().do(1, moves.Ask(2)).excuse("question")
    assert scene.match.events == (events.Unanswered(2, asker=1),)
    for seat in range(5):
        scene.excuse("turn")
        assert [question.to for question in scene.match.view(seat).unanswered] == [2]
    assert scene.excuse("turn").unanswered == ()


def test_an_ignored_question_ends_with_a_late_answer_a_call_or_the_askers_pardon(table):
    def ignored():
        return table().do(1, moves.Ask(2)).run_out("question")

    pardon = moves.Forgive(ignored().unanswered[0].id)
    for seat, move in [(2, moves.Reply()), (3, moves.Accuse(2)), (1, pardon)]:
        assert ignored().do(seat, move).unanswered == ()
    for seat in (2, 3):
        with refused(Code.NOT_NOW):
            ignored().do(seat, pardon)


def test_with_nobody_to_vote_on_a_silence_the_accused_is_heard_before_the_caller(table):
    scene = table(lives=(1, 1, 1), bots=[0]).do(1, moves.Ask(2)).accuse(1, 2, word=None)
    assert (scene.wait("call").seats, scene.wait("call").needs_presence) == ((2,), True)
    assert scene.plead(2, guilty=False).vote(1, True).lives == (1, 1, 0)


def test_saying_that_you_answered_closes_the_question_but_not_the_case(table):
    scene = table().do(1, moves.Ask(2)).do(2, moves.Reply())
    assert scene.questions == ()
    assert scene.accuse(1, 2, word=None).calls


def test_calling_silence_on_a_question_asked_aloud_spends_the_turns_question(table):
    scene = table().accuse(1, 2, word=None).run_out("call")
    with refused(Code.ONE_QUESTION):
        scene.do(1, moves.Ask(3))
    with refused(Code.NOT_YOUR_CALL):
        scene.accuse(1, 2, word=None)


def test_a_question_for_a_bot_must_be_written(table):
    with refused(Code.NOTHING_SAID):
        table(bots=[2]).do(1, moves.Ask(2))
