"""Several tables, two languages, and a helping hand."""

from collections import Counter

import pytest
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, OwnCard, OwnDeck, RememberedCard, Rng, Share
from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.helping import AskForWords
from ofrenda.games.fiesta.moves import Place, Swap, Write
from ofrenda.games.fiesta.view import Closed, Matching
from ofrenda.lab.playout import playout
from ofrenda.language import languages_of
from ofrenda.locales import LANGUAGES
from tests.games.fiesta.scenes import (
    FRIDA,
    arranged,
    circle,
    holding,
    receiving,
    refusal,
    start,
    with_bots,
)

BOT = FIESTA.bots["skilled"]


def tables(count, seats=8, **setup):
    return [
        start(seats, f"table {n}", share=Share(n, count, "salt"), **setup) for n in range(count)
    ]


def names(match):
    held = (*match.state.deck, *(skull.character for skull in match.state.skulls))
    return [name.casefold() for name in (*match.state.swapped, *(card.name for card in held))]


def offered(match, seat, **question):
    return FIESTA.questions.peek(match.state, seat, AskForWords(**question)).answer.words


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"young": True, "bilingual": True},
        {"deck": OwnDeck(tuple(OwnCard(f"Cousin {n}") for n in range(128)))},
        {
            "deck": OwnDeck(
                tuple(OwnCard(c.name.upper()) for c in cards.characters("en")[:60]), True
            )
        },
        {
            "remembered": tuple(
                RememberedCard(c.name, person=c.name) for c in cards.characters("en")[:9]
            )
        },
    ],
)
def test_no_character_is_at_two_of_eight_tables_however_much_they_swap(setup):
    dealt = Counter()
    for match in tables(8, **setup):
        while match.view(0).phase.slates[0].can_swap:
            match = match.play(0, Swap())
        dealt.update(names(match))
    assert set(dealt.values()) == {1}


def test_the_relatives_still_to_meet_are_spread_over_the_tables_and_all_are_in_skulls():
    family = tuple(RememberedCard(f"Tía {n}", person=str(n)) for n in range(40))
    seen = tuple(f"person:{n}" for n in range(12, 40))
    matches = tables(3, seats=4, remembered=family, seen=seen)
    hidden = {skull.character.person for match in matches for skull in match.state.skulls}
    assert hidden == {str(n) for n in range(12)}


def test_a_bilingual_table_is_dealt_cards_that_both_decks_have_and_no_rhyme():
    spanish = {card.name for card in cards.characters("es")}
    for seed in range(20):
        state = start(seed=str(seed), level=3, bilingual=True).state
        assert {card.read_in("es").name for card in state.deck} <= spanish
        assert not any(isinstance(each, cards.RhymesWith) for each in state.constraints)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_helping_hand_offers_three_words_that_the_referee_passes(language):
    for constraint in (None, *cards.constraints(language)[::4]):
        for match in (holding(FRIDA, language=language), receiving("taco", language=language)):
            match = arranged(match, constraints=(constraint,) * 2 if constraint else ())
            words = offered(match, match.state.round)
            assert len(set(words)) == 3
            for word in words:
                match.play(match.state.round, Write(word))


def test_the_words_offered_depend_on_nothing_that_the_seat_cannot_see():
    assert offered(receiving("paint", seed="a"), 1) == offered(receiving("paint", seed="b"), 1)


def test_no_words_are_offered_once_the_writing_is_over():
    with pytest.raises(IllegalMove):
        offered(circle(), 0)


def test_a_bilingual_table_knows_that_perro_is_dog_again():
    assert refusal(receiving("dog", bilingual=True), 1, Write("perro")).code is Code.SAME_WORD
    receiving("dog").play(1, Write("perro", insist=True))


def test_learners_are_asked_about_a_word_that_the_dictionary_lacks():
    asked = refusal(holding(FRIDA, learners=True), 0, Write("elefant"))
    assert (asked.code, asked.details) == (
        Code.UNKNOWN_WORD,
        {"about": "elephant", "may_insist": True},
    )


@pytest.mark.parametrize(("received", "language"), [("cuchara", "es"), ("spoon", "en")])
def test_a_bot_answers_in_the_language_that_it_was_given_and_a_hand_in_the_guest_s(
    received, language
):
    match = receiving(received, bilingual=True)
    assert language in languages_of(BOT.choose(match.view(1), Rng()).word)
    for reads in LANGUAGES:
        assert all(reads in languages_of(word) for word in offered(match, 1, language=reads))


def test_a_bot_matches_a_card_to_a_word_of_the_other_language():
    skulls = tuple(Closed(word, (), None) for word in ("lápiz", "tigre", "barco", "cebolla"))
    sailor = Character("Zorb", traits=("ship", "sea", "anchor"))
    view = replace(
        start(bilingual=True).view(None), phase=Matching(0, 2, sailor, ()), circle=skulls
    )
    assert BOT.choose(view, Rng()) == Place(2)


@pytest.mark.parametrize("bot", FIESTA.bots)
def test_bots_finish_a_bilingual_game_for_learners(bot):
    match = with_bots(start(level=3, language="es", bilingual=True, learners=True))
    *_, last = playout(match, [FIESTA.bots[bot]] * 4, Rng("bots"))
    assert not any(tooth.skipped for skull in last.match.state.skulls for tooth in skull.teeth)
