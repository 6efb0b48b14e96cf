import pytest

from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import Decided, Tied
from ofrenda.games.fiesta.moves import BreakTie, Vote
from ofrenda.games.fiesta.view import Revealing
from tests.games.fiesta.scenes import refusal, skip, stacked, voted

FOR, AGAINST, EVEN = (True, True, True, False), (False, False, True, False), (True, False) * 2


def laid(match):
    return [laid.card for laid in match.state.laid]


def test_a_lone_card_needs_no_vote():
    assert isinstance(stacked(0, 1, 2).view(None).phase, Revealing)


def test_votes_go_round_the_circle_and_start_with_the_top_card():
    match = stacked(3, 3, 1, 1, 0)
    assert (match.view(None).phase.skull, match.view(None).phase.card) == (1, laid(match)[3])
    after = voted(match, *FOR).view(None).phase
    assert (after.skull, after.card) == (3, laid(match)[1])


def test_votes_are_unseen_until_the_last_is_in():
    match = stacked(0, 0)
    for seat in (None, 1):
        assert voted(match, True).view(seat) == voted(match, False).view(seat)
    assert voted(match, *FOR).view(None).ballots[0].votes == FOR


def test_a_vote_may_be_changed_until_the_last_is_in():
    match = voted(stacked(0, 0).play(0, Vote(False)), *FOR)
    assert match.state.ballots[0].votes == FOR


def test_a_majority_for_validates_the_card_and_the_rest_go_unseen():
    match = voted(stacked(2, 2, 2), *FOR)
    view = match.view(None)
    assert [ballot.card for ballot in view.ballots] == [laid(match)[2]]
    assert (view.circle[2].card, view.circle[2].stack) == (laid(match)[2], (2,))


def test_a_majority_against_discards_the_card_and_shows_the_next():
    match = voted(stacked(2, 2, 2), *AGAINST)
    assert match.view(None).phase.card == laid(match)[1]
    assert match.waits[0].seats == (0, 1, 2, 3)


def test_the_last_card_is_validated_without_a_vote():
    match = voted(stacked(2, 2), *AGAINST)
    word, (bottom, top) = match.state.skulls[2].word, laid(match)[:2]
    assert match.events[:2] == (
        Decided(word, top.name, False, AGAINST),
        Decided(word, bottom.name, True),
    )
    assert match.view(None).circle[2].card == bottom


@pytest.mark.parametrize("keep", [True, False])
def test_a_tie_is_for_the_writer_of_the_last_word_to_decide_whatever_they_voted(keep):
    match = voted(stacked(2, 2), *EVEN)
    writer = match.state.skulls[2].teeth[-1].seat
    assert match.events == (Tied(writer),)
    assert [seat for seat in range(4) if match.view(seat).phase.can_break_tie] == [writer]
    after = match.play(writer, BreakTie(keep))
    assert after.state.card_on(2) == laid(match)[keep]
    assert (after.events[0].votes, after.events[0].tie_breaker) == (EVEN, writer)


def test_nobody_else_breaks_a_tie_or_votes_again():
    match = voted(stacked(2, 2), *EVEN)
    other = (match.waits[0].seats[0] + 1) % 4
    assert refusal(match, other, BreakTie(True)).code is Code.NOT_YOUR_TIE
    assert refusal(match, other, Vote(True)).code is Code.NOT_NOW


def test_when_time_runs_out_the_votes_cast_decide():
    match = skip(voted(stacked(2, 2), False))
    assert match.state.card_on(2) == laid(match)[0]


def test_a_tie_that_nobody_breaks_keeps_the_card_in_nobody_s_name():
    match = skip(voted(stacked(2, 2), *EVEN))
    assert match.events[0].tie_breaker is match.view(None).ballots[0].tie_breaker is None
    assert match.state.card_on(2) == laid(match)[1]
