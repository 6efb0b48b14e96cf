import pytest
from msgspec.structs import replace

from ofrenda.engine import Match, Pace, Rng
from ofrenda.games.defense import events
from ofrenda.games.defense.board import SIDE, Terrain, apart
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.figures import Doing, Errand, Monster, Stage
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.moves import Call, EndTurn, Go, Halt, Meet, Send, Shoot, TakeBack
from ofrenda.games.defense.rules.heroes import targets_from
from ofrenda.games.defense.talk import Why
from tests.games.defense.scene import IDLE, RULES, draw, happened, play, refusal, scene, start, turn

HERE, YONDER = (300, 300), (2800, 300)


def finish(state, move=None):
    """Ends the turn, into a card that moves nothing."""
    return play(replace(state, deck=(IDLE, IDLE)), move or EndTurn(0))


def sent(**arrangement):
    return play(turn(heroes=[HERE], **arrangement), Send(0, YONDER)).state


def test_a_hero_who_is_sent_far_runs_on_each_round_and_then_keeps_watch():
    step = finish(sent())
    assert step.state.heroes[0].at == (2300, 300)
    assert RULES.waits(step.state)[0].seats == ()
    step = draw(step.state, IDLE)
    assert step.state.heroes[0].at == YONDER
    step = draw(step.state, IDLE)
    assert happened(step, events.Stayed)[0].reason.why is Why.WATCH
    assert (step.state.round, step.state.stage) == (5, Stage.MONSTERS)


def test_a_spot_within_reach_is_no_errand():
    assert play(turn(heroes=[HERE]), Send(0, (1200, 300))).state.heroes[0].errand is None


@pytest.mark.parametrize(
    "arrangement",
    [
        {"monsters": [(1300, 1500)]},
        {"monsters": [(3100, 300)]},
        {"monsters": [(1300, 900)], "terrain": [(Terrain.HOUSE, (900, 500, 2400, 700))]},
        {"monsters": [(3300, 3000)]},
    ],
    ids=["a shot", "a shot after a walk", "a monster round the corner", "a thief"],
)
def test_it_stops_and_asks_when_there_is_something_to_decide(arrangement):
    hero = finish(sent(**arrangement)).state.heroes[0]
    assert (hero.at, hero.doing, hero.errand) == ((1300, 300), Doing.READY, None)


def test_it_stops_for_a_call():
    state = play(turn(heroes=[HERE, (3000, 3000)]), Send(0, YONDER)).state
    state = play(play(state, EndTurn(0)).state, Call(1)).state
    assert finish(state, EndTurn(1)).state.heroes[0].doing is Doing.READY


def test_an_errand_can_be_taken_back_or_called_off_between_turns():
    assert play(sent(), TakeBack(0)).state.heroes[0].errand is None
    halted = play(finish(sent()).state, Halt(0)).state
    assert RULES.waits(draw(halted, IDLE).state)[0].seats == (0,)


def test_keeping_watch_passes_rounds_until_a_monster_is_near():
    state = turn(heroes=[HERE])
    assert RULES.view(state, 0).offers[0].can_watch
    state = finish(state, EndTurn(0, watch=True)).state
    assert RULES.waits(state)[0].seats == ()
    state = draw(replace(state, monsters=(Monster(1, 2000, 300, 1),)), IDLE).state
    assert RULES.waits(state)[0].seats == (0,)


def test_meeting_a_monster_walks_if_that_gives_a_fair_shot():
    state = play(turn(heroes=[HERE], monsters=[(1500, 300), (700, 600)]), Meet(0, 400)).state
    assert (state.heroes[0].at, state.heroes[0].errand) == ((700, 300), None)
    assert RULES.view(state, 0).offers[0].aim == 400


def test_meeting_a_monster_runs_to_just_beyond_its_attack():
    state = play(turn(heroes=[HERE], monsters=[(1900, 300)]), Meet(0, 400)).state
    assert state.heroes[0].at == (1200, 300)
    assert state.heroes[0].errand == Errand((1900, 300), 400)
    assert not happened(draw(replace(state, stage=Stage.MONSTERS, drawn=())), events.Attacked)


def test_a_hero_whose_quarry_has_gone_is_asked_again():
    state = play(turn(heroes=[HERE], monsters=[(3400, 900)]), Meet(0, 400)).state
    assert finish(state).state.heroes[0].doing is Doing.DONE
    assert finish(replace(state, monsters=())).state.heroes[0].doing is Doing.READY


def test_an_errand_is_refused_as_any_move_is():
    state = turn(heroes=[HERE, YONDER], monsters=[(900, 300)])
    assert refusal(state, Meet(0, 7)) is Code.ALREADY_FALLEN
    assert refusal(state, Send(0, (-1, 0))) is Code.OFF_THE_BOARD
    assert refusal(state, Halt(0), seat=1) is Code.NOT_YOUR_HERO
    assert refusal(play(state, Shoot(0, 400)).state, Send(0, YONDER)) is Code.DIE_ROLLED


def of_people(**arrangement):
    return replace(turn(heroes=[HERE, YONDER], **arrangement), people=(0, 1))


def clock(state):
    """With the host's timers off."""
    return RULES.waits(state)[0].pace.seconds(timers=0)


def test_a_round_with_no_monster_passes_by_itself_and_blames_nobody():
    state = of_people()
    assert clock(state) == 6
    for end in (RULES.expire, RULES.excuse):
        step = end(state, RULES.waits(state)[0], Rng(0))
        assert [event.hero for event in happened(step, events.Stayed)] == [0, 1]
        assert not happened(step, events.CutShort)
        assert step.state.round == 2
        assert not any(hero.errand for hero in step.state.heroes)


def test_a_move_in_such_a_round_stops_its_clock_until_that_hero_is_done():
    state = play(of_people(), Go(0, (900, 300))).state
    assert clock(state) is None
    assert clock(play(state, EndTurn(0)).state) == 6


def test_a_monster_however_far_or_a_call_is_something_to_decide():
    assert clock(of_people(monsters=[(100, 3400)])) is None
    assert clock(play(of_people(), Call(1)).state) is None


@pytest.mark.parametrize(("to", "doing"), [((300, 1200), Doing.DONE), ((600, 300), Doing.WALKED)])
def test_a_move_that_finishes_the_turn_passes_up_no_shot(to, doing):
    state = play(of_people(monsters=[(1200, 300)]), Go(0, to, finish=True)).state
    assert state.heroes[0].doing is doing


def test_the_last_hero_to_finish_by_a_move_brings_the_next_card():
    step = finish(turn(heroes=[HERE]), Go(0, YONDER, finish=True))
    assert [type(event) for event in step.events[:2]] == [events.Went, events.CardDrawn]


def test_only_a_card_with_an_attack_or_a_theft_is_dwelt_on():
    def pace(monster):
        return RULES.waits(draw(scene([HERE], [monster], cards=2)).state)[0].pace

    assert (pace((2000, 300)), pace((600, 300))) == (Pace.GLANCE, Pace.BEAT)


def test_a_night_of_errands_ends_with_no_move_longer_than_a_run_and_no_shot_passed_over():
    match, rng, unasked = Match(DEFENSE, "errands", 0, start(3, map=2)), Rng("errands"), 0
    while match.outcome is None:
        wait = match.waits[0]
        if not wait.seats:
            match = match.expire(wait.id)
        else:
            view = match.view(seat := wait.seats[0])
            offer = view.offers[0]
            if offer.targets:
                move = Shoot(seat, offer.aim)
            elif offer.can_take_back:
                move = EndTurn(seat, watch=True)
            elif view.monsters and rng.chance(0.5):
                move = Meet(seat, rng.choice(view.monsters).id)
            else:
                move = Send(seat, (rng.between(0, SIDE), rng.between(0, SIDE)))
            match = match.play(seat, move)
        for went in happened(match, events.Went):
            assert apart(went.path[0], went.path[-1]) <= 1001
            if happened(match, events.HeroesCalled):
                unasked += 1
                assert not targets_from(match.state, went.path[0])
    assert unasked
