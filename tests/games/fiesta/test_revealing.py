import pytest

from ofrenda.engine import Award, Pace, RememberedCard, Share
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import Loved
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.moves import GoBack, Hold, Love
from tests.games.fiesta.scenes import circle, finished, lay_all, refusal, skip, stacked, start, told

ROSA = RememberedCard("Rosa", person="r")


def opening(seats=4, **setup):
    return lay_all(circle(seats, **setup), lambda card, n: None)


def after(match, beats):
    for _ in range(beats):
        match = skip(match)
    return match


def paces(match):
    while match.waits:
        yield match.waits[0].pace
        match = skip(match)


def loved(*marigolds):
    """At the last verdict. Each marigold is a skull, a tooth, and how many others give one."""
    match = after(opening(), 23)
    for skull, tooth, count in marigolds:
        writer = match.state.skulls[skull].teeth[tooth].seat
        for step in range(1, count + 1):
            match = match.play((writer + step) % 4, Love(skull, tooth))
    return match


def awards(match, code):
    return [award for award in finished(match).outcome.awards if award.code == code]


def test_the_reveal_runs_by_itself_and_lingers_on_verdicts():
    assert list(paces(opening()))[6:12] == [*[Pace.TELL] * 5, Pace.LINGER]
    assert all(pace.seconds(timers=0) for pace in paces(opening()))


def test_there_is_time_to_read_a_relative_s_story():
    assert list(paces(opening(remembered=(ROSA,)))).count(Pace.STORY) == 1


def test_a_held_reveal_moves_only_when_it_is_skipped_until_it_is_let_run():
    match = opening().play(2, Hold())
    assert set(paces(match)) == {Pace.SHOW}
    assert skip(match).play(0, Hold(False)).waits[0].pace is Pace.TELL


def test_going_back_shows_earlier_skulls_again_and_then_takes_up_where_it_was():
    there = after(opening(), 14)
    match = there.play(0, GoBack()).play(0, GoBack())
    assert match.view(None).phase.held
    assert refusal(match, 0, GoBack()).code is Code.NO_SUCH_SKULL
    way = [match, skip(match), after(match, 2)]
    assert [each.view(None).phase.revisiting for each in way] == [0, 1, None]
    assert len({each.waits[0].id for each in (there, *way)}) == 4
    assert list(told(match)) == list(told(there))


def test_with_several_tables_a_skull_takes_one_beat_and_all_is_still_told():
    match = opening(8, share=Share(0, 4, "salt"))
    assert list(paces(match)) == [Pace.LINGER] * 8
    assert len([*match.events[-6:], *told(match)]) == 8 * 6
    assert (
        list(paces(opening(remembered=(ROSA,), share=Share(0, 2, "salt")))).count(Pace.STORY) == 1
    )


def test_a_marigold_is_seen_by_all():
    match = loved((1, 2, 1))
    tooth = match.view(None).phase.stories[1].teeth[2]
    assert tooth.loved_by == ((tooth.seat + 1) % 4,)
    assert match.events == (Loved(tooth.loved_by[0], tooth.word),)


@pytest.mark.parametrize("word", [(0, 1), (1, 0), (-1, 0), (0, -1), (0, 4), (9, 0)])
def test_no_marigold_is_given_to_a_word_that_has_not_been_told(word):
    match = skip(opening())
    assert {refusal(match, seat, Love(*word)).code for seat in range(4)} == {Code.NOT_TO_LOVE}


def test_none_is_given_to_one_s_own_word_or_twice_or_to_the_clock_s():
    match = loved((0, 0, 1))
    tooth = match.state.skulls[0].teeth[0]
    for seat in (tooth.seat, *tooth.loved_by):
        assert refusal(match, seat, Love(0, 0)).code is Code.NOT_TO_LOVE
    unwritten = after(start(), 7)
    assert {refusal(unwritten, seat, Love(0, 0)).code for seat in range(4)} == {Code.NOT_TO_LOVE}


def test_the_best_loved_word_makes_the_wordsmith_and_its_chain_is_one_to_keep():
    match = loved((0, 0, 1), (2, 3, 2))
    tooth = match.state.skulls[2].teeth[3]
    assert awards(match, "wordsmith") == [Award("wordsmith", (tooth.seat,), tooth.word)]
    assert FIESTA.rules.chains(finished(match).state)[2].best


def test_with_no_marigolds_or_no_clear_favourite_there_is_no_wordsmith():
    assert awards(loved(), "wordsmith") == []
    assert awards(loved((0, 0, 1), (0, 1, 1), (0, 2, 1)), "wordsmith") == []


def test_the_crowd_pleaser_had_several_words_loved():
    skulls = opening().state.skulls
    own = [(n, t, 2) for n in (0, 1) for t, tooth in enumerate(skulls[n].teeth) if tooth.seat == 3]
    assert awards(loved(*own), "crowd_pleaser") == [Award("crowd_pleaser", (3,), "4")]
    assert awards(loved(own[0]), "crowd_pleaser") == []


def test_watchers_choose_among_four_cards_for_the_next_skull_and_players_are_not_asked():
    match = after(opening(), 6)
    riddle, skulls = match.view(None).phase.riddle, match.state.skulls
    assert (riddle.skull, len(set(riddle.choices))) == (2, 4)
    assert skulls[2].character in riddle.choices
    assert not {skulls[0].character, skulls[1].character} & set(riddle.choices)
    assert match.view(0).phase.riddle is None
    assert after(match, 12).view(None).phase.riddle is None


def test_nothing_of_the_reveal_can_be_done_before_it():
    for move in (Hold(), GoBack(), Love(0, 0)):
        assert refusal(stacked(0, 0), 0, move).code is Code.NOT_NOW
