"""Words as people type them on a phone."""

from typing import get_args

import pytest

from ofrenda.games.fiesta import cards, referee
from ofrenda.games.fiesta.bots.obeying import obeys
from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.clues import clues
from ofrenda.games.fiesta.codes import Code
from ofrenda.language import Theme, load
from ofrenda.language.files import read_list
from ofrenda.locales import LANGUAGES


def verdict(text, language="en", card=None, received=None, constraint=None):
    prompt = referee.Prompt(language, False, card and Character(card), received, constraint)
    objection = referee.judge(referee.tidy(text), prompt)
    return objection and objection.code


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("piñata 🎉", "piñata"),
        ("👍🏽 fiesta ❤\ufe0f", "fiesta"),
        ("🇲🇽tacos👨\u200d👩\u200d👧", "tacos"),
        ("love <3", "love"),
        ("party :)", "party"),
        ("R&B", "R&B"),
        ("R & B", "R & B"),
        ("M&M’s", "M&M's"),
        ("EE.UU.", "EE.UU."),
        ("EE. UU.", "EE. UU."),
        ("Ph.D.", "Ph.D."),
        ("AC/DC!", "AC/DC"),
        ("24/7", "24/7"),
        ("candle.", "candle"),
    ],
)
def test_one_word_stays_one_and_loses_its_emoji(typed, kept):
    assert (referee.tidy(typed), verdict(typed)) == (kept, None)


@pytest.mark.parametrize("text", ["salt&pepper", "hot🌭dog", "ice.cream", "ice - cream", "go on"])
def test_nothing_joins_two_words_into_one(text):
    assert verdict(text) is Code.TWO_WORDS


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("word", ["Oscar", "Apollo", "Tesla", "Mercedes", "Nobel", "Barbie"])
def test_a_name_that_is_also_a_things_may_be_insisted_on(language, word):
    assert verdict(word, language) in (Code.MAYBE_A_NAME, None)


@pytest.mark.parametrize("word", ["Elvisss", "Miiichael", "Sh4kira", "E.l.v.i.s"])
def test_a_disguised_name_is_still_a_name(word):
    assert verdict(word) is Code.A_NAME


@pytest.mark.parametrize(
    ("language", "received", "word", "code"),
    [
        ("en", "dog", "doggg", Code.SAME_WORD),
        ("en", "doggg", "dog", Code.SAME_WORD),
        ("en", "dog", "d0g", Code.SAME_WORD),
        ("en", "moon", "m00n", Code.SAME_WORD),
        ("en", "dog", "d.o.g", Code.SAME_WORD),
        ("en", "god", "goooood", None),
        ("en", "cafe", "café", Code.SAME_WORD),
        ("en", "resume", "résumé", Code.SAME_ROOT),
        ("en", "friend", "freind", Code.SAME_ROOT),
        ("es", "papá", "papa", Code.SAME_ROOT),
        ("es", "papa", "papás", Code.SAME_ROOT),
        ("es", "papá", "papááá", Code.SAME_WORD),
        ("es", "canción", "cancion", Code.SAME_WORD),
        ("es", "casa", "kasa", Code.SAME_ROOT),
        ("es", "pero", "perrooo", None),
    ],
)
def test_only_what_is_surely_the_word_received_is_refused(language, received, word, code):
    assert verdict(word, language, received=received) is code


def test_the_card_is_seen_through_a_disguise_but_an_accent_leaves_a_doubt():
    assert verdict("wolfff", card="The Big Bad Wolf") is Code.ON_THE_CARD
    assert verdict("papá", "es", card="Papá Noel") is Code.ON_THE_CARD
    assert verdict("papa", "es", card="Papá Noel") is Code.SAME_ROOT


def test_drawn_out_letters_make_no_word_longer_nor_fit_a_theme():
    assert verdict("doggggg", constraint=cards.AtLeast(7)) is Code.TOO_FEW_LETTERS
    assert verdict("spoooon", constraint=cards.OnTheme("animal")) is Code.OFF_THEME


@pytest.mark.parametrize(
    ("language", "word", "theme"),
    [("en", "horses", "vehicle"), ("en", "Elevator", "vehicle"), ("es", "burros", "vehicle")],
)
def test_a_fair_word_is_not_questioned(language, word, theme):
    assert verdict(word, language, constraint=cards.OnTheme(theme)) is None


@pytest.mark.parametrize(
    ("language", "word", "theme"), [("en", "hare", "place"), ("es", "violín", "job")]
)
def test_bots_give_no_far_fetched_word(language, word, theme):
    assert not obeys(word, cards.OnTheme(theme), language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_bots_have_plenty_of_words_for_each_theme_and_the_referee_passes_them(language):
    examples = read_list(language, "themes.txt")
    for theme in get_args(Theme):
        assert len(examples[theme]) > 60
        assert all(load(language).fits(word, theme) for word in examples[theme])


@pytest.mark.parametrize(("language", "word"), [("en", "family"), ("es", "familia")])
def test_a_relative_with_only_a_name_suggests_kind_words_and_no_namesakes_traits(language, word):
    famous = cards.characters(language)[0]
    found = clues(Character(famous.name, person="p1"), language)
    assert word in found
    assert famous.traits[0] not in found
    assert famous.traits[0] in clues(Character(famous.name), language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("received", "word", "code"),
    [
        ("dog", "perro", Code.SAME_WORD),
        ("perros", "dog", Code.SAME_WORD),
        ("dog", "dogs", Code.SAME_WORD),
        ("bread", "pan", Code.SAME_ROOT),
        ("pan", "panadero", Code.SAME_ROOT),
        ("dog", "hueso", None),
        ("dream", "hope", None),
        ("night", "negro", None),
        ("dog", "Michael", Code.A_NAME),
    ],
)
def test_a_bilingual_table_reads_a_word_in_either_language(language, received, word, code):
    prompt = referee.Prompt(language, True, None, received, None, bilingual=True)
    objection = referee.judge(word, prompt)
    assert (objection and objection.code) is code


def test_a_bilingual_card_and_theme_hold_in_both_languages():
    wolf = Character("The Wolf", versions=(cards.Version("es", "El Lobo", "", ()),))
    prompt = referee.Prompt("en", False, wolf, None, cards.OnTheme("food"), bilingual=True)
    assert referee.judge("lobos", prompt).code is Code.ON_THE_CARD
    assert referee.judge("cuchara", prompt).code is Code.OFF_THEME
    assert referee.judge("manzana", prompt) is None


def test_only_a_learner_is_asked_about_an_unknown_word_and_told_the_likely_spelling():
    prompt = referee.Prompt("es", True, None, "noche", None, learners=True)
    assert referee.judge("asdfgh", prompt) == (Code.UNKNOWN_WORD, "")
    assert referee.judge("calabera", prompt) == (Code.UNKNOWN_WORD, "calavera")
    assert referee.judge("EE.UU.", prompt) is None
    assert referee.judge("asdfgh", prompt._replace(learners=False)) is None
    assert referee.judge("skull", prompt._replace(bilingual=True)) is None
