"""What every game in the catalog must do, at every seat count."""

from functools import cache
from itertools import pairwise

import msgspec
import pytest

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove, Match, Rng
from ofrenda.lab.playout import Turn, bot_table, playout
from tests.games.probes import probe

SAMPLES = 25
"""How many steps of each playout get the costlier checks."""


@cache
def opening(game_id, seats, variant):
    game = GAMES[game_id]
    setup = bot_table(seats, language=("en", "es")[(seats + variant) % 2])
    return Match.start(game, probe(game).OPTIONS[variant], setup, f"suite/{seats}/{variant}")


@cache
def random_play(game_id, seats, variant):
    match = opening(game_id, seats, variant)
    bots = [match.game.bots["random"]] * seats
    return [Turn(match), *playout(match, bots, Rng(match.seed, "bots"))]


class Played:
    def __init__(self, game_id, seats, variant):
        self.game = GAMES[game_id]
        self.probe = probe(self.game)
        self.seats = range(seats)
        self.turns = random_play(game_id, seats, variant)
        self.matches = [turn.match for turn in self.turns]
        self.sample = Rng("sample").shuffled(self.matches[:-1])[:SAMPLES]


@pytest.fixture(
    params=[
        (game.id, seats, variant)
        for game in GAMES.values()
        for seats in game.seats
        for variant in range(len(probe(game).OPTIONS))
    ],
    ids=lambda param: "-".join(map(str, param)),
)
def played(request):
    return Played(*request.param)


def test_random_play_ends_with_an_outcome_for_every_seat(played):
    last = played.matches[-1]
    assert last.outcome is not None
    assert last.waits == ()
    assert set(last.outcome.winners) <= set(played.seats)
    assert len(last.outcome.marigolds) == len(played.seats)
    assert all(0 <= marigolds <= 5 for marigolds in last.outcome.marigolds)


def test_a_wait_that_has_closed_never_comes_back(played):
    closed = set()
    for before, after in pairwise(played.matches):
        still_open = {wait.id for wait in after.waits}
        assert len(still_open) == len(after.waits)
        assert not still_open & closed
        closed |= {wait.id for wait in before.waits} - still_open


def test_every_offered_move_is_accepted(played):
    tried = 0
    for match in played.sample:
        for seat in played.seats:
            for move in Rng(seat).shuffled(played.probe.offered(match.view(seat)))[:12]:
                assert match.play(seat, move).number == match.number + 1
                tried += 1
    assert tried


def test_a_seat_that_is_awaited_is_offered_a_move(played):
    for match in played.sample:
        for seat in {seat for wait in match.waits for seat in wait.seats}:
            assert list(played.probe.offered(match.view(seat)))


def test_any_wait_can_run_out_or_be_skipped(played):
    for match in played.sample:
        for wait in match.waits:
            for after in (match.expire(wait.id), match.excuse(wait.id)):
                assert wait.id not in {other.id for other in after.waits}
                assert after.waits or after.outcome


def test_a_move_at_the_wrong_moment_is_refused_with_a_code_and_changes_nothing(played):
    moves = [turn.move for turn in played.turns if turn.move]
    rng = Rng("wrong moment")
    refused = 0
    for match in played.sample:
        before = msgspec.json.encode(match.state)
        for _ in range(8):
            try:
                match.play(rng.choice(played.seats), rng.choice(moves))
            except IllegalMove as refusal:
                assert refusal.code in played.game.codes
                refused += 1
            assert msgspec.json.encode(match.state) == before
    assert refused


def test_states_views_moves_and_events_survive_json(played):
    def survives(value, kind):
        return msgspec.json.decode(msgspec.json.encode(value), type=kind) == value

    for match in [*played.sample, played.matches[-1]]:
        assert survives(match.state, played.game.state)
        assert all(survives(match.view(seat), played.game.view) for seat in (None, *played.seats))
    for turn in played.turns:
        assert turn.move is None or survives(turn.move, played.game.move)
        assert all(survives(event, played.game.event) for event in turn.match.events)


def test_the_same_seed_and_moves_give_the_same_game(played, request):
    match = opening.__wrapped__(*request.node.callspec.params["played"])
    assert match == played.matches[0]
    for turn in played.turns[1:]:
        if turn.move:
            match = match.play(turn.seat, turn.move)
        else:
            closed = [wait for wait in match.waits if wait not in turn.match.waits]
            match = next(
                (after for wait in closed if (after := match.expire(wait.id)) == turn.match), None
            )
        assert match == turn.match


def test_redealing_what_a_seat_may_not_know_leaves_its_view_alone(played):
    if played.probe.redeal is None:
        pytest.skip("the game has no probe, to say what is secret")
    changed = 0
    for match in played.sample:
        for seat in (None, *played.seats):
            state = played.probe.redeal(match.state, seat, Rng("redeal", match.number))
            redealt = match._replace(state=state)
            changed += state != match.state
            assert redealt.view(seat) == match.view(seat)
            assert redealt.waits == match.waits
    assert changed
