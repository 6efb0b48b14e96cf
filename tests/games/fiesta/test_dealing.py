import msgspec
import pytest

from ofrenda.engine import IllegalMove, Match, MatchCode, OwnCard, OwnDeck, Player, Setup
from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.moves import Swap, Write
from ofrenda.games.fiesta.options import Options
from tests.games.fiesta.scenes import circle, finished, refusal, slates, start, write_round, written


def family(size, flowers=0, mixed=False):
    return OwnDeck(tuple(OwnCard(f"Cousin {n}", young=n < flowers) for n in range(size)), mixed)


def pile(match):
    """Every card of the matching, once the words are written."""
    state = written(match).state
    return [*state.hands, *state.deck]


def cousins(characters):
    return sum(card.name.startswith("Cousin") for card in characters)


def swap_until_refused(match):
    while slates(match, 0)[0].can_swap:
        match = match.play(0, Swap())
    assert refusal(match, 0, Swap()).code is Code.DECK_SPENT
    return match


@pytest.mark.parametrize("seats", [2, 9])
def test_three_to_eight_may_play(seats):
    with pytest.raises(IllegalMove) as caught:
        Match.start(FIESTA, Options(), Setup((Player("Lupe"),) * seats), "seed")
    assert caught.value.details == {"least": 3, "most": 8}


@pytest.mark.parametrize(("seats", "skulls", "words"), [(3, 6, 3), (4, 4, 4), (5, 5, 4), (8, 8, 4)])
def test_three_seats_start_two_skulls_of_three_words_and_more_start_one_of_four(
    seats, skulls, words
):
    assert {len(slates(start(seats), seat)) for seat in range(seats)} == {skulls // seats}
    assert [len(skull.teeth) for skull in circle(seats).state.skulls] == [words] * skulls


@pytest.mark.parametrize("seats", FIESTA.seats)
def test_no_seat_writes_twice_on_one_skull(seats):
    for skull in circle(seats).state.skulls:
        assert len({tooth.seat for tooth in skull.teeth}) == len(skull.teeth)


def test_only_the_seat_that_drew_a_character_sees_it():
    match = start()
    name = msgspec.json.encode(match.state.skulls[0].character.name)
    for moment in (match, write_round(match)):
        told = [s for s in (None, 0, 1, 2, 3) if name in msgspec.json.encode(moment.view(s))]
        assert told == [0]


def test_a_swap_brings_another_character_and_tells_nobody():
    match = start()
    after = match.play(0, Swap())
    assert slates(after, 0)[0].character != slates(match, 0)[0].character
    assert after.events == ()
    assert after.view(1) == match.view(1)


def test_with_three_seats_each_skull_is_swapped_by_itself():
    match = start(3).play(0, Write("zebra", slate=0, insist=True))
    after = match.play(0, Swap(slate=1))
    assert slates(after, 0)[0] == slates(match, 0)[0]
    assert slates(after, 0)[1].character != slates(match, 0)[1].character


def test_a_skull_that_is_written_on_cannot_be_swapped():
    match = start().play(0, Write("zebra", insist=True))
    assert refusal(match, 0, Swap()).code is Code.ALREADY_WRITTEN
    assert refusal(write_round(match), 1, Swap()).code is Code.ALREADY_WRITTEN


def test_swaps_go_on_until_only_the_decoys_are_left_and_no_swapped_card_returns():
    match = swap_until_refused(start(young=True))
    names = [*match.state.swapped, *(card.name for card in pile(match))]
    assert len(pile(match)) == 8
    assert sorted(names) == sorted(card.name for card in cards.characters("en") if card.young)


def test_a_young_game_has_only_yellow_flowers_decoys_included():
    assert all(card.young for seed in "abc" for card in pile(start(8, seed, young=True)))
    assert not all(card.young for card in pile(start(8)))


def test_an_evening_repeats_no_character():
    first = finished(start(8).play(0, Swap()))
    seen = FIESTA.rules.seen(first.state)
    assert len(seen) == 17
    assert not set(seen) & {card.name for card in pile(start(8, seen=seen))}


def test_many_swaps_bring_no_character_that_the_evening_has_seen():
    seen = tuple(card.name for card in cards.characters("en") if card.young)[:64]
    match = start(young=True, seen=seen)
    for _ in range(60):
        match = match.play(0, Swap())
    assert not set(seen) & {*match.state.swapped, *(card.name for card in pile(match))}


def test_a_card_seen_earlier_tonight_is_no_likelier_to_be_a_decoy():
    seen = tuple(f"Cousin {n}" for n in range(4))
    states = [start(seed=str(n), deck=family(8), seen=seen).state for n in range(50)]
    in_skulls = sum(skull.character.name in seen for state in states for skull in state.skulls)
    assert 80 < in_skulls < 120


def test_a_family_deck_plays_alone():
    assert cousins(pile(start(5, deck=family(10)))) == 10


def test_a_family_deck_alone_never_borrows_our_cards_for_swaps():
    match = swap_until_refused(start(deck=family(11)))
    assert len(match.state.swapped) == 3
    assert cousins(pile(match)) == 8


@pytest.mark.parametrize(("size", "in_play"), [(1, 1), (3, 3), (40, 5)])
def test_a_mixed_deck_gives_the_family_up_to_half_of_the_cards(size, in_play):
    assert cousins(pile(start(5, deck=family(size, mixed=True)))) == in_play


def test_in_a_mixed_deck_a_family_card_may_be_in_a_skull_or_a_decoy():
    states = [start(seed=str(n), deck=family(1, mixed=True)).state for n in range(12)]
    assert {cousins(skull.character for skull in state.skulls) for state in states} == {0, 1}


def test_a_family_card_takes_the_place_of_ours_with_the_same_name():
    ours = next(card for card in cards.characters("en") if card.young)
    deck = OwnDeck((OwnCard(ours.name.upper(), "Our dog", young=True),), mixed=True)
    match = swap_until_refused(start(young=True, deck=deck))
    names = {*match.state.swapped, *(card.name for card in pile(match))}
    assert ours.name.upper() in names
    assert ours.name not in names


@pytest.mark.parametrize(
    ("seats", "deck", "young", "lacking"),
    [
        (4, family(5), False, 3),
        (3, family(11), False, 1),
        (4, family(30, flowers=6), True, 2),
        (4, OwnDeck(family(4).cards * 2), False, 4),
    ],
)
def test_a_deck_that_is_too_small_says_how_many_cards_it_lacks(seats, deck, young, lacking):
    with pytest.raises(IllegalMove) as caught:
        start(seats, deck=deck, young=young)
    assert (caught.value.code, caught.value.details) == (
        MatchCode.TOO_FEW_CARDS,
        {"lacking": lacking},
    )


def test_a_young_mixed_game_leaves_out_family_cards_without_the_flower():
    assert cousins(pile(start(young=True, deck=family(9, flowers=2, mixed=True)))) == 2


@pytest.mark.parametrize(("mixed", "in_play"), [(False, 8), (True, 4)])
def test_a_young_game_deals_a_family_deck_that_has_no_flowers_at_all(mixed, in_play):
    assert cousins(pile(start(young=True, deck=family(40, mixed=mixed)))) == in_play


def test_a_huge_deck_is_dealt_from_end_to_end_and_its_names_say_nothing_of_the_deal():
    states = [start(seed=seed, deck=family(5000)).state for seed in "ab"]
    assert max(int(card.name.split()[1]) for card in states[0].deck) > 4000
    assert states[0].own_names == states[1].own_names != ()


def test_the_stored_state_does_not_carry_whole_decks():
    assert len(msgspec.json.encode(start(8).state)) < 8_000
    big = start(8, deck=family(5000))
    assert len(msgspec.json.encode(big.state)) < 15_000
    assert len(msgspec.json.encode(written(big).state)) < 7_000
