import pytest
from msgspec.structs import replace

from ofrenda.engine import Award, Match
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.figures import Stage, Theft
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.moves import EndTurn, Shoot
from ofrenda.games.defense.state import Tally
from ofrenda.games.defense.view import Lesson
from tests.games.defense.scene import RULES, draw, play, scene, start, turn


def ended(offerings, kills=(0, 0, 0, 0), seats=4, **options):
    table = start(seats, **options)
    piles = (replace(p, offerings=n) for p, n in zip(table.piles, offerings, strict=True))
    heroes = (replace(hero, kills=n) for hero, n in zip(table.heroes, kills, strict=True))
    return RULES.outcome(replace(table, stage=Stage.OVER, piles=tuple(piles), heroes=tuple(heroes)))


def test_the_game_ends_when_the_last_monster_is_killed():
    table = turn(heroes=[(500, 500)], monsters=[(900, 500)])
    assert RULES.outcome(play(table, Shoot(0, 400), 6).state) is None
    table = play(replace(table, reserves=(0, 0, 0, 0)), Shoot(0, 400), 6).state
    assert RULES.outcome(table).stats["saved"] == 1
    assert RULES.view(table, 0).offers == ()


def test_the_game_ends_when_the_last_monster_vanishes():
    table = replace(scene(piles=[(900, 500)], monsters=[(500, 500)]), reserves=(0, 0, 0, 0))
    assert RULES.outcome(draw(table).state).stats["saved"] == 0.8


def test_the_game_ends_when_no_offering_is_left():
    table = draw(scene(piles=[(900, 500)], monsters=[(500, 500)], offerings=1)).state
    assert any(table.reserves) and RULES.outcome(table).stats["saved"] == 0


@pytest.mark.parametrize("pass_turn", [True, False], ids=["passing", "absent"])
def test_a_table_where_nobody_fights_ends(pass_turn):
    """Here the last monsters stand at the church door, and fell each hero who gets up."""
    match = Match(DEFENSE, "idle", 0, start(3, 1, map=4, set_size=4))
    while match.outcome is None and match.state.round < 60:
        wait = match.waits[0]
        passes = pass_turn and wait.seats
        match = match.play(wait.seats[0], EndTurn()) if passes else match.expire(wait.id)
    assert match.outcome and match.state.monsters and match.state.offerings


def test_a_shot_breaks_a_lull():
    state = replace(turn(heroes=[(500, 500)], monsters=[(900, 500)]), lull=37, reserves=(0,) * 4)
    assert RULES.outcome(play(state, EndTurn(0)).state)
    assert not RULES.outcome(play(play(state, Shoot(0, 400), 1).state, EndTurn(0)).state)


def test_most_offerings_wins():
    assert ended([2, 4, 3, 0], kills=[9, 0, 9, 9]).winners == (1,)


def test_on_a_tie_most_kills_wins():
    assert ended([4, 4, 3, 0], kills=[1, 2, 9, 9]).winners == (1,)


def test_on_a_second_tie_the_win_is_shared():
    assert ended([4, 4, 3, 0], kills=[2, 2, 9, 9]).winners == (0, 1)


def test_a_seat_with_more_heroes_is_judged_per_hero():
    assert ended([3, 4, 3, 4, 3], kills=[0] * 5, seats=2, heroes=5).winners == (1,)


@pytest.mark.parametrize(
    ("offerings", "marigolds"),
    [([4, 0, 0, 0], (2, 0, 0, 0)), ([5, 4, 1, 0], (4, 2, 2, 2)), ([5, 4, 4, 4], (5, 3, 3, 3))],
)
def test_everyone_earns_marigolds_for_the_share_saved_and_the_winner_two_more(offerings, marigolds):
    assert ended(offerings).marigolds == marigolds


def test_awards_go_to_what_really_happened():
    table = turn(
        heroes=[(500, 500), (3000, 500)], piles=[(200, 200), (1900, 900)], monsters=[(1850, 500)]
    )
    table = play(replace(table, reserves=(0, 0, 0, 0)), Shoot(0, 400), 6).state
    assert RULES.outcome(table).awards == (
        Award("good_neighbour", (0,), "1"),
        Award("long_shot", (0,), "13"),
        Award("monster_hunter", (0,), "1"),
    )


@pytest.mark.parametrize(("offerings", "winners"), [([5, 5, 0, 0], 4), ([5, 4, 0, 0], 0)])
def test_a_table_that_plays_together_wins_or_loses_as_one(offerings, winners):
    outcome = ended(offerings, together=True)
    assert len(outcome.winners) == winners
    assert len(set(outcome.marigolds)) == 1


def test_dawn_tells_where_each_offering_was_lost_and_to_which_suit():
    state = replace(scene(piles=[(900, 500)], monsters=[(500, 500)]), reserves=(0, 0, 0, 0))
    review = RULES.view(draw(state).state, None).result.review
    assert review.thefts == (Theft(Suit.SPADES, (790, 500), 0, 1),)
    assert review.unmet is Suit.SPADES


@pytest.mark.parametrize(
    ("tally", "suits", "lesson"),
    [
        (Tally(), [0], Lesson.TRY_HARDER_NIGHT),
        (Tally(turns_out=2), [0, 1, 2], Lesson.GO_OUT),
        (Tally(turns_out=9, falls=2), [0, 1, 2], Lesson.STICK_TOGETHER),
        (Tally(turns_out=9, shots=9, long_shots=6), [0, 1, 2], Lesson.GET_CLOSER),
        (Tally(turns_out=9), [3, 1, 3], Lesson.COVER_THE_CORNER),
        (Tally(turns_out=9), [0, 1, 2], Lesson.THIEVES_FIRST),
    ],
)
def test_the_advice_fits_what_the_people_did(tally, suits, lesson):
    state = start(4)
    state = replace(
        state,
        stage=Stage.OVER,
        round=15,
        people=(0,),
        tallies=(tally, *[Tally(turns_out=15)] * 3),
        piles=(replace(state.piles[0], offerings=5 - len(suits)), *state.piles[1:]),
        thefts=tuple(Theft(Suit(suit), (0, 0), 0, 9) for suit in suits),
    )
    assert RULES.view(state, 0).result.review.lesson is lesson
