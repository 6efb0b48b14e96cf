"""The engine, on a game of its own: seats roll a die in turn until the rolls add up to twenty."""

from dataclasses import replace
from enum import StrEnum, auto

import msgspec
import pytest

from ofrenda.engine import (
    DeckUse,
    Game,
    Hearing,
    IllegalMove,
    Match,
    MatchCode,
    Outcome,
    OwnCard,
    OwnDeck,
    Pace,
    Record,
    Rng,
    Rules,
    Step,
    Tagged,
    Wait,
    for_every_seat,
    put,
)
from ofrenda.lab.playout import STEP_LIMIT, bot_table, playout


class Code(StrEnum):
    NOT_YOUR_TURN = auto()


class RollDie(Tagged, frozen=True):
    pass


class Rolled(Tagged, frozen=True):
    pips: int


class Race(Record, frozen=True):
    rolls: tuple[int, ...] = ()


class Dice(Rules):
    def start(self, options, setup, rng):
        return Step(Race())

    def play(self, state, seat, move, rng):
        if seat != len(state.rolls) % 2:
            raise IllegalMove(Code.NOT_YOUR_TURN, seat=seat)
        pips = rng.between(1, 6)
        return Step(Race((*state.rolls, pips)), (Rolled(pips),))

    def waits(self, state):
        turn = len(state.rolls)
        return () if self.outcome(state) else (Wait(f"roll:{turn}", (turn % 2,), Pace.WINDOW),)

    def expire(self, state, wait, rng):
        return Step(Race((*state.rolls, 0)))

    def view(self, state, seat):
        return seat == len(state.rolls) % 2

    def outcome(self, state):
        return Outcome((0,), (5, 0), {}) if sum(state.rolls) >= 20 else None


class Roller:
    def choose(self, is_my_turn, rng):
        return RollDie() if is_my_turn else None


DICE = Game(
    id="dice",
    seats=range(2, 3),
    rules=Dice(),
    bots={"random": Roller()},
    ponder=lambda move: 1,
    options=Record,
    state=Race,
    view=Record,
    move=RollDie,
    event=Rolled,
    codes=Code,
    deck=DeckUse("words", lambda options, seats: 3),
)


def start(seed="seed", seats=2, game=DICE, **settled):
    return Match.start(game, Record(), bot_table(seats, **settled), seed)


def finished(seed):
    return list(playout(start(seed), [Roller()] * 2, Rng(0)))[-1].match


def refusal(action):
    with pytest.raises(IllegalMove) as caught:
        action()
    return caught.value.code, caught.value.details


def test_a_step_gives_a_new_match_with_its_own_events_and_leaves_the_old_one():
    before = start()
    after = before.play(0, RollDie())
    assert (before.number, before.state) == (0, Race())
    assert (after.number, after.events) == (1, (Rolled(*after.state.rolls),))


def test_chance_depends_on_the_seed_and_the_step_alone():
    rolls = finished("one").state.rolls
    assert rolls == tuple(Rng("one", n + 1).between(1, 6) for n in range(len(rolls)))
    assert rolls != finished("two").state.rolls


def test_a_table_of_the_wrong_size_is_told_the_right_one():
    assert refusal(lambda: start(seats=3)) == (MatchCode.SEAT_COUNT, {"least": 2, "most": 2})


def test_a_short_deck_can_be_mixed_in_but_not_played_alone():
    cards = (OwnCard("Abuela"),)
    assert refusal(lambda: start(deck=OwnDeck(cards))) == (MatchCode.TOO_FEW_CARDS, {"lacking": 2})
    assert start(deck=OwnDeck(cards, mixed=True)).waits


def test_a_move_that_names_a_closed_wait_is_too_late():
    match = start().play(0, RollDie(), "roll:0")
    assert refusal(lambda: match.play(1, RollDie(), "roll:0"))[0] is MatchCode.TOO_LATE
    assert match.play(1, RollDie(), "roll:1").number == 2


def test_a_clock_cannot_run_out_twice():
    match = start().expire("roll:0")
    assert match.state.rolls == (0,)
    assert refusal(lambda: match.expire("roll:0"))[0] is MatchCode.TOO_LATE


def test_nothing_is_played_once_the_game_is_over():
    assert refusal(lambda: finished("one").play(0, RollDie()))[0] is MatchCode.GAME_OVER


def test_the_rules_own_refusal_comes_through_with_its_details():
    assert refusal(lambda: start().play(1, RollDie())) == (Code.NOT_YOUR_TURN, {"seat": 1})


def test_a_phrase_is_a_step_only_if_it_changes_the_game():
    def hear(state, speaker, phrase, candidates, rng):
        return Step(Race((6,))) if phrase == "six" else None

    match = start(game=replace(DICE, hearing=Hearing(lambda state: ("six",), hear)))
    assert match.hear(0, "hello", ()) is None
    assert match.hear(0, "six", ()).number == 1
    assert start().hear(0, "six", ()) is None


def test_a_tagged_record_travels_under_its_name_in_snake_case():
    assert msgspec.json.encode(RollDie()) == b'{"type":"roll_die"}'


def test_a_changed_record_hashes_as_its_equal_does():
    original = Race((1,))
    hash(original)
    assert hash(msgspec.structs.replace(original, rolls=(2,))) == hash(Race((2,)))


def test_put_changes_one_item():
    assert put((1, 2, 3), 1, 9) == (1, 9, 3)


def test_earlier_events_go_in_front():
    assert Step(0, (Rolled(2),)).after(Rolled(1)).events == (Rolled(1), Rolled(2))


@pytest.mark.parametrize(
    ("pace", "off", "slow"),
    [(Pace.WINDOW, 6, 12), (Pace.THINK, None, 120), (Pace.SHOW, None, None)],
)
def test_only_the_rules_own_clocks_run_with_timers_off(pace, off, slow):
    assert (pace.seconds(0), pace.seconds(2)) == (off, slow)


def test_a_playout_lets_the_clock_run_out_on_a_bot_that_will_not_move(monkeypatch):
    class Idler:
        def choose(self, view, rng):
            return None

    turns = list(playout(start(), [Roller(), Idler()], Rng(0)))
    assert [turn.seat for turn in turns[:4]] == [0, None, 0, None]
    assert turns[-1].match.outcome
    monkeypatch.setattr("ofrenda.lab.playout.STEP_LIMIT", STEP_LIMIT // 1000)
    assert len(list(playout(start(), [Idler()] * 2, Rng(0)))) == STEP_LIMIT // 1000


def test_work_for_every_seat_is_done_once_a_state():
    done = []
    count = for_every_seat(lambda state: done.append(state) or len(state))
    first, second = [1], [1, 2]
    assert [count(state) for state in (first, first, second, second, first)] == [1, 1, 2, 2, 1]
    assert done == [first, second, first]
