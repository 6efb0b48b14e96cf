"""Words from the things that a family's own dead loved."""

import pytest

from ofrenda.engine import Match, OwnCard, OwnDeck, RememberedCard, Setup
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.options import Options
from tests.games.no_hablan.scenes import box, players


def person(key, *things):
    return RememberedCard("Rosa", traits=things, person=key)


def dealt(*people, loved=True, **settled):
    """Each word of the match, and who loved it."""
    setup = Setup(players(3), remembered=people, **settled)
    match = Match.start(NO_HABLAN, Options(loved=loved), setup, "loved")
    return [(card.word, card.loved_by) for card in box(match.state).elements() if card.word]


def from_the_altar(*people, **rest):
    return {word: who for word, who in dealt(*people, **rest) if who}


def test_only_the_option_brings_them_in():
    assert from_the_altar(person("r", "gardening")) == {"gardening": "r"}
    assert from_the_altar(person("r", "gardening"), loved=False) == {}
    assert len(dealt()) == 28


@pytest.mark.parametrize(
    ("language", "thing", "words"),
    [
        ("es", "El Pan de Muerto 🍞", ["pan de muerto"]),
        ("es", "¡sus rosas!", ["rosas"]),
        ("en", "her garden", ["garden"]),
        ("en", "cafe\u0301", ["café"]),
        ("en", "long walks by the sea at dawn", []),
        ("en", "his 1965 truck", []),
        ("en", "🎺", []),
        ("en", "the", []),
        ("en", "shit", []),
    ],
)
def test_a_thing_becomes_a_word_only_if_it_could_go_on_a_blank_card(language, thing, words):
    assert list(from_the_altar(person("r", thing), language=language, clean=True)) == words


def test_they_fill_half_of_the_words_at_most_and_nobody_is_crowded_out():
    many = person("many", *(f"thing {a}{b}" for a in "abcde" for b in "abcde"))
    words = dealt(many, person("one", "kites"))
    assert (len(words), sum(bool(who) for _, who in words)) == (28, 14)
    assert ("kites", "one") in words


def test_they_join_a_familys_own_deck_and_no_word_comes_twice():
    deck = OwnDeck(tuple(OwnCard(word) for word in ["Mole", *"bcdefghi"]))
    words = dealt(person("r", "mole", "kites"), person("s", "MOLE"), deck=deck)
    assert sorted(word for word, _ in words) == [*"bcdefghi", "kites", "mole"]
