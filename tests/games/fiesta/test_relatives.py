"""Playing with the family's own dead."""

from collections import Counter
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from ofrenda.engine import OwnCard, OwnDeck, RememberedCard, Rng
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import Judged, Opened
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.moves import Swap, Write
from ofrenda.lab.playout import playout
from tests.games.fiesta.scenes import (
    finished,
    homes,
    lay_all,
    refusal,
    start,
    told,
    with_bots,
    write_round,
    written,
)

LOVES = [("tamales", "pan de muerto"), ("fishing",), (), ("his old guitar", "dancing", "🐕")]


def altar(size):
    return tuple(
        RememberedCard(f"Tía {n}", traits=LOVES[n % 4], person=f"p{n}") for n in range(size)
    )


def in_skulls(match):
    return [skull.character for skull in match.state.skulls]


def decoys(match):
    return list(match.state.deck[: len(match.state.skulls)])


def people(characters):
    return {card.person for card in characters} - {None}


def seen(match):
    return FIESTA.rules.seen(match.state)


@pytest.mark.parametrize("seats", [3, 4, 8])
@pytest.mark.parametrize("size", [1, 2, 6, 11, 60])
def test_relatives_fill_the_skulls_then_the_decoys_and_our_deck_tops_them_up(seats, size):
    match = start(seats, remembered=altar(size), young=True)
    skulls = len(match.state.skulls)
    pile = in_skulls(match) + decoys(match)
    assert len(set(pile)) == 2 * skulls
    assert len(people(in_skulls(match))) == min(size, skulls)
    assert len(people(pile)) == min(size, 2 * skulls)


def test_with_the_option_off_or_an_empty_altar_the_game_is_the_usual_one():
    assert start(remembered=altar(6), family=False).state == start().state
    assert not start().view(None).family
    assert start(remembered=altar(1)).view(None).family


def test_a_deck_that_the_family_plays_alone_tops_up_in_place_of_ours():
    deck = OwnDeck(tuple(OwnCard(f"Cousin {n}") for n in range(8)))
    match = start(remembered=altar(2), deck=deck)
    names = Counter(card.name.split()[0] for card in in_skulls(match) + decoys(match))
    assert names == {"Tía": 2, "Cousin": 6}


def test_a_relative_takes_the_place_of_a_character_with_the_same_name():
    deck = OwnDeck(tuple(OwnCard(f"TIA {n}") for n in range(9)))
    match = start(remembered=altar(1), deck=deck)
    assert "TIA 0" not in {card.name for card in (*in_skulls(match), *match.state.deck)}


@pytest.mark.parametrize(("size", "games"), [(6, 2), (9, 3), (60, 15)])
def test_everyone_is_met_in_as_few_games_as_the_skulls_allow(size, games):
    met, evening = set(), ()
    for game in range(games):
        match = finished(start(seed=str(game), remembered=altar(size), seen=evening))
        met |= people(in_skulls(match))
        evening += seen(match)
    assert len(met) == size


def test_a_relative_is_met_only_when_their_skull_opens():
    match = start(remembered=altar(9)).play(0, Swap())
    opening = lay_all(written(match), lambda card, n: None)

    def met(moment):
        return {key.removeprefix("person:") for key in seen(moment) if key.startswith("person:")}

    assert met(match) == set()
    assert met(opening) == people(in_skulls(opening)[:1])
    assert met(finished(opening)) == people(in_skulls(match))


def test_a_relative_who_was_met_and_then_renamed_is_still_met():
    first = finished(start(remembered=altar(8)))
    renamed = tuple(replace(card, name=f"Doña {card.name}") for card in altar(8))
    second = start(remembered=renamed, seen=seen(first))
    assert not people(in_skulls(first)) & people(in_skulls(second))


def test_a_swap_brings_a_relative_who_is_still_to_be_met():
    assert len(people(in_skulls(start(remembered=altar(5)).play(0, Swap())))) == 4


@pytest.mark.parametrize(
    ("size", "met", "advantage"),
    [(8, 0, 0), (60, 40, 0), (3, 3, 0), (1, 0, 0.125), (6, 0, 0.25), (6, 4, 0.25), (4, 0, 0.5)],
)
def test_knowing_the_deal_tells_no_more_than_that_the_unmet_go_first(size, met, advantage):
    """A guesser learns from half of the deals how often each face is in a skull, and then calls
    every card of the other half true or decoy by its face alone. A coin is right half of the time.

    With U relatives to meet and S skulls, putting them first gives away min(U, 2S - U) / 2S
    whatever the decoys are. The deal must give away no more.
    """
    evening = tuple(f"person:p{n}" for n in range(met))
    deals = [start(seed=str(n), remembered=altar(size), seen=evening) for n in range(200)]
    calls = [
        (card.person, card in in_skulls(match))
        for match in deals
        for card in in_skulls(match) + decoys(match)
    ]
    learnt = Counter(calls[:800])
    right = mean((learnt[face, True] > learnt[face, False]) == true for face, true in calls[800:])
    assert right - 0.5 == pytest.approx(advantage, abs=0.05)


def test_a_relative_is_as_likely_to_start_with_any_seat_and_to_lie_anywhere_in_the_circle():
    circles = [written(start(seed=str(n), remembered=altar(1))).state.skulls for n in range(100)]
    found = [(n, s.starter) for c in circles for n, s in enumerate(c) if s.character.person]
    for spread in zip(*found, strict=True):
        assert all(12 < spread.count(place) < 38 for place in range(4))


def test_no_view_or_event_shows_a_relative_to_anyone_who_has_not_drawn_them():
    match = start(remembered=altar(1))
    (starter,) = (skull.starter for skull in match.state.skulls if skull.character.person)
    for moment in (match, write_round(match), written(match)):
        holders = {seat for seat, card in enumerate(moment.state.hands) if card and card.person}
        for seat in {None, 0, 1, 2, 3} - {starter} - holders:
            shown = msgspec.json.encode((moment.view(seat), moment.events)).decode()
            assert '"p0"' not in shown
            assert "Tía" not in shown


def test_a_relative_s_name_is_refused_whether_or_not_they_are_in_play():
    names = [f"Zorbl{a}x{b}" for a in "aeiou" for b in "aeiouy"]
    match = write_round(start(remembered=tuple(RememberedCard(n, person=n) for n in names)))
    assert {refusal(match, 0, Write(name)).code for name in names} == {Code.A_NAME}


def test_events_and_the_outcome_say_when_a_miss_must_be_told_kindly():
    match = start(remembered=altar(4))
    events = [event for event in told(match) if isinstance(event, Opened | Judged)]
    assert Counter(event.person for event in events) == dict.fromkeys(["p0", "p1", "p2", "p3"], 2)
    assert finished(match).outcome.stats["family"] == 1


def test_no_relative_s_chain_is_the_wildest_and_those_that_found_them_are_the_best():
    match = written(start(remembered=altar(3)))
    home = {card: n for card, n in homes(match).items() if card.person == "p1"}
    match = finished(lay_all(match, lambda card, n: home.get(card)))
    (wildest,) = (award for award in match.outcome.awards if award.code == "wildest_chain")
    assert "Tía" not in wildest.detail
    kept = {chain.person: (chain.found, chain.best) for chain in FIESTA.rules.chains(match.state)}
    assert kept == {
        "p0": (False, False),
        "p1": (True, True),
        "p2": (False, False),
        None: (False, True),
    }


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("bot", FIESTA.bots)
def test_bots_finish_a_game_with_people_whom_they_never_heard_of(bot, language):
    match = start(3, level=1, remembered=altar(7), language=language)
    *_, last = playout(match, [FIESTA.bots[bot]] * 3, Rng("bots"))
    assert not any(tooth.skipped for skull in last.match.state.skulls for tooth in skull.teeth)


def test_no_bot_is_silly_in_a_game_with_the_family():
    assert set(with_bots(start(8, remembered=altar(1))).state.voices) == {"literal", "poetic"}


def test_a_bot_recalls_a_relative_by_what_they_loved():
    rosa = RememberedCard("Rosa", traits=("her garden", "roses and tulips", "coffee"), person="r")
    match = start(remembered=(rosa,))
    (seat,) = (skull.starter for skull in match.state.skulls if skull.character.person)
    words = {FIESTA.bots["skilled"].choose(match.view(seat), Rng(n)).word for n in range(20)}
    assert {"garden", "coffee"} <= words <= {"garden", "roses", "tulips", "coffee"}
