from statistics import mean

import pytest
from msgspec.structs import replace

from ofrenda.engine import Match, Player, Rng
from ofrenda.games.defense import events
from ofrenda.games.defense.board import apart
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.figures import Doing, Stage, Thief
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.moves import Aim, Call, EndTurn, Go, Reply, Shoot
from ofrenda.games.defense.questions import Suggest
from ofrenda.games.defense.talk import Reason, Response, Why
from tests.games.defense.scene import IDLE, RULES, draw, play, refusal, start, turn, with_hero

HERE = (500, 500)


def chosen(state, seat=1, bot="skilled"):
    return DEFENSE.bots[bot].choose(RULES.view(state, seat), Rng(0))


def called(**arrangement):
    return play(turn(**arrangement), Call(0)).state


def test_a_bot_says_which_pack_it_goes_to_meet():
    state = turn(heroes=[(3300, 3300), (3000, 3000)], monsters=[HERE])
    (went,) = play(state, chosen(state)).events
    assert went.reason == Reason(Why.MEET, Suit.SPADES)


@pytest.mark.parametrize("monsters", [[], [(300, 900)], [(300, 900), (3300, 2400)]])
def test_a_bot_that_can_help_says_so_and_comes(monsters):
    state = called(heroes=[HERE, (2300, 500)], monsters=monsters)
    assert chosen(state) == Reply(1, 0, Response.COMING)
    state = play(state, chosen(state)).state
    assert chosen(state).reason == Reason(Why.HELP, friend=0)
    assert apart(play(state, chosen(state)).state.heroes[1].at, HERE) < 900


def test_a_bot_that_cannot_help_says_why():
    pair = [HERE, (2000, 500)]
    thief = {"piles": [(2800, 500)], "monsters": [(2300, 500)]}
    fallen = with_hero(called(heroes=pair), 1, doing=Doing.DOWN)
    assert chosen(called(heroes=[HERE, (3000, 3000)])).response is Response.TOO_FAR
    assert chosen(called(heroes=pair, **thief)).response is Response.BUSY
    assert chosen(called(heroes=pair), bot="camper").response is Response.BUSY
    assert chosen(fallen).response is Response.DOWN


def test_two_helpers_are_enough():
    state = called(heroes=[HERE, (900, 500), (900, 900), (500, 900)])
    for seat in (1, 2):
        state = play(state, chosen(state, seat)).state
    assert chosen(state, 3).response is Response.COVERED


def test_a_call_is_made_once_a_round_answered_once_and_lapses():
    state = called(heroes=[HERE, (900, 500)])
    assert refusal(state, Call(0)) is Code.ALREADY_CALLED
    state = play(state, Reply(1, 0, Response.COMING)).state
    assert refusal(state, Reply(1, 0, Response.BUSY)) is Code.NOBODY_CALLED
    assert refusal(state, Reply(0, 1, Response.BUSY)) is Code.NOBODY_CALLED
    later = [replace(state, stage=Stage.MONSTERS, drawn=(), round=n) for n in (3, 4)]
    assert [len(draw(each, IDLE).state.pleas) for each in later] == [1, 0]


def test_a_reason_cannot_name_a_hero_who_is_not_there():
    move = Go(0, HERE, reason=Reason(Why.HELP, friend=9))
    assert refusal(turn(heroes=[HERE]), move) is Code.NO_SUCH_HERO


def lined_up(*monsters):
    state = turn(heroes=[HERE, (500, 900)], monsters=monsters)
    return with_hero(RULES.reseat(state, 0, Player("Ana")), 1, doing=Doing.WALKED)


def test_a_bot_leaves_a_person_the_kill_that_they_are_lining_up():
    state = lined_up((700, 700), (1300, 700))
    assert chosen(state) == Shoot(1, 404)
    assert chosen(play(state, Aim(0, 404)).state) == Shoot(1, 400)
    assert chosen(play(state, EndTurn(0)).state) == Shoot(1, 400)
    assert chosen(RULES.reseat(state, 0, Player("Ana", bot=True))) == Shoot(1, 400)


def test_a_bot_with_no_other_target_says_whose_it_is():
    state = lined_up((700, 700))
    assert play(state, chosen(state)).events == (events.Stayed(1, Reason(Why.YIELD, friend=0)),)


def test_everyone_sees_which_pile_is_in_danger_and_who_saved_it():
    state = turn(
        heroes=[HERE, (3000, 500)], piles=[(200, 2000), (1500, 500)], monsters=[(900, 500)]
    )
    assert RULES.view(state, None).thieves == (Thief(400, 1),)
    step = play(state, Shoot(0, 400), 6)
    assert step.events[1].rescued == 1
    assert step.state.thieves == ()


def test_people_who_only_follow_suggestions_save_most_of_the_offerings():
    def saved(seed):
        match = Match(
            DEFENSE, f"follow/{seed}", 0, replace(start(3, seed, map=2), people=(0, 1, 2))
        )
        while match.outcome is None:
            if not (wait := match.waits[0]).seats:
                match = match.expire(wait.id)
                continue
            seat = wait.seats[0]
            suggestion = DEFENSE.questions.peek(match.state, seat, Suggest(seat)).answer
            match = match.play(seat, suggestion.move)
            assert not suggestion.plan or match.events[0].path == suggestion.plan.path
            if suggestion.plan and not suggestion.plan.targets and len(match.events) == 1:
                assert not match.state.heroes[seat].is_acting
        return match.outcome.stats["saved"]

    assert mean(map(saved, range(3))) > 0.5
