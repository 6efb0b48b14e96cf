from collections import Counter

import pytest

from ofrenda.engine import Award, Chain, Link
from ofrenda.games.fiesta.events import Judged, Opened, Told
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.moves import Write
from tests.games.fiesta.scenes import (
    circle,
    finished,
    homes,
    lay_all,
    matched,
    receiving,
    skip,
    start,
    told,
    voted,
)


def stories(match):
    return match.view(None).phase.stories


def awards(match):
    return {award.code: award for award in finished(match).outcome.awards}


def with_chains(*chains):
    match = start()
    for tooth in range(4):
        for starter, chain in enumerate(chains):
            match = match.play((starter + tooth) % 4, Write(chain.split()[tooth], insist=True))
    return match


def test_the_dead_are_appeased_by_their_own_card_and_not_by_none():
    outcomes = [story.fate.outcome for story in stories(finished(matched(right=2, seats=4)))]
    assert outcomes == ["appeased", "appeased", "discarded", "discarded"]


def test_another_s_card_appeases_nobody_and_the_reveal_says_where_the_true_one_went():
    match = circle()
    home = homes(match)
    match = finished(lay_all(match, lambda card, n: (home[card] + 1) % 4 if card in home else None))
    first, second = match.state.skulls[:2]
    owner = next(laid.seat for laid in match.state.laid if laid.card == first.character)
    fate = stories(match)[0].fate
    assert (fate.outcome, fate.word, fate.seat) == ("misplaced", second.word, owner)
    assert stories(match)[1].card == first.character
    assert match.outcome.stats["appeased"] == 0


def test_a_true_card_that_was_voted_off_appeases_nobody():
    match = circle()
    true, other = (skull.character for skull in match.state.skulls[:2])
    match = lay_all(match, lambda card, n: 0 if card in (true, other) else None)
    match = voted(match, *[match.view(None).phase.card != true] * 4)
    assert stories(finished(match))[0].fate.outcome == "outvoted"


@pytest.mark.parametrize(("right", "grade"), [(5, 0), (4, 1), (3, 2), (2, 3), (1, 4), (0, 4)])
def test_the_grade_counts_the_dead_not_appeased_up_to_four(right, grade):
    match = finished(matched(right))
    assert match.view(None).phase.grade == grade
    assert match.outcome.marigolds == (5 - grade,) * 5
    assert match.outcome.winners == ((0, 1, 2, 3, 4) if right == 5 else ())
    assert match.outcome.stats["appeased"] == right / 5


def test_the_reveal_goes_word_by_word_with_each_writer():
    match = matched(right=1)
    skull = match.state.skulls[0]
    assert match.events[-1] == Opened(skull.character.name)
    for count, tooth in enumerate(skull.teeth, start=1):
        match = skip(match)
        assert match.events == (Told(tooth.seat, tooth.word),)
        assert [(s.teeth, s.card, s.fate) for s in stories(match)] == [
            (skull.teeth[:count], None, None)
        ]
    match = skip(match)
    assert match.events == (Judged(skull.character.name, True, card=skull.character.name),)
    assert len(stories(skip(match))) == 2


def test_the_matchmaker_laid_the_most_true_cards_and_more_than_one():
    match = circle(3)
    home = homes(match)
    match = lay_all(match, lambda card, n: home.get(card))
    right = Counter(laid.seat for laid in match.state.laid if laid.skull is not None)
    ((seat, most),) = right.most_common(1)
    assert awards(match)["matchmaker"] == Award("matchmaker", (seat,), str(most))
    assert "matchmaker" not in awards(matched(right=1))


def test_the_wildest_chain_strayed_furthest():
    won = awards(
        match := with_chains(
            "bee sting hive honey",
            "volcano ash cigarette lawyer",
            "bread toast knife butter",
            "rain cloud wet umbrella",
        )
    )
    (strayed,) = (f"{s.character.name} → lawyer" for s in match.state.skulls if s.word == "lawyer")
    assert won["wildest_chain"] == Award("wildest_chain", (0, 1, 2, 3), strayed)


def test_chains_that_stay_close_to_home_win_nothing():
    chains = ("bee sting hive honey", "cat milk mouse dog", "bread toast knife butter")
    assert awards(with_chains(*chains, "rain cloud wet umbrella")) == {}


def test_the_log_says_whose_card_lay_on_each_skull():
    match = circle()
    first, second = (skull.character for skull in match.state.skulls[:2])
    match = lay_all(match, lambda card, n: 0 if card == second else None)
    judged = [event for event in told(match) if isinstance(event, Judged)]
    assert judged[:2] == [Judged(first.name, False, second.name), Judged(second.name, False, None)]


@pytest.mark.parametrize(("insist", "hurried"), [(True, False), (False, True)])
def test_the_log_tells_a_word_insisted_on_from_one_that_the_clock_sent_or_made(insist, hurried):
    match = receiving("paint").play(1, Write("paint-roller", insist=insist, hurried=hurried))
    assert [e for e in told(match) if isinstance(e, Told) and e.word == "paint-roller"] == [
        Told(1, "paint-roller", insisted=insist),
        Told(2, "paint-roller", skipped=True),
        Told(3, "paint-roller", skipped=True),
    ]


def test_a_card_that_the_clock_discarded_was_not_taken_for_a_decoy():
    assert {story.fate.skipped for story in stories(finished(circle()))} == {True}
    assert {story.fate.skipped for story in stories(finished(matched(right=0)))} == {False}


def test_the_chains_to_keep_hold_only_words_that_someone_wrote():
    match = finished(start().play(2, Write("zebra", insist=True)))
    (name,) = (skull.character.name for skull in match.state.skulls if skull.starter == 2)
    assert FIESTA.rules.chains(match.state) == (Chain(name, (Link(2, "zebra"),)),)


def test_a_game_that_nobody_played_gives_no_awards():
    assert awards(start()) == {}
