import csv
from collections import Counter
from importlib.resources import files

import pytest

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.referee import Prompt, judge
from ofrenda.language import fold, load

pytestmark = pytest.mark.parametrize("language", ["en", "es"])


def test_a_deck_has_300_different_characters_and_120_bear_the_flower(language):
    deck = cards.characters(language)
    assert len({fold(card.name) for card in deck}) == len(deck) >= 300
    assert sum(card.young for card in deck) >= 120


def test_every_character_has_a_one_line_hint(language):
    hints = [card.hint for card in cards.characters(language)]
    assert [hint for hint in hints if not 10 <= len(hint) <= 80 or "\n" in hint] == []


def test_every_character_has_six_traits_that_are_good_first_words(language):
    def good_words(card):
        return sum(not judge(t, Prompt(language, True, card, None, None)) for t in card.traits)

    assert [card.name for card in cards.characters(language) if good_words(card) < 6] == []


def test_no_card_is_rude(language):
    texts = [" ".join([card.name, card.hint, *card.traits]) for card in cards.characters(language)]
    assert list(filter(load(language).is_rude, texts)) == []


def test_there_are_30_different_constraints_of_three_kinds(language):
    deck = cards.constraints(language)
    named = {cards.OnTheme: "theme", cards.FirstLetter: "first letter"}
    kinds = Counter(named.get(type(card), "form") for card in deck)
    assert len(set(deck)) == len(deck) >= 30
    assert min(kinds[kind] for kind in ("theme", "first letter", "form")) >= 8


def test_eight_full_tables_of_children_can_play_with_characters_known_in_both(language):
    deck = cards.known_to_all(language)
    assert sum(card.young for card in deck) >= 8 * 18
    assert all(card.versions[0].language != language for card in deck)


def test_every_name_that_is_paired_with_another_is_in_the_deck(language):
    rows = (files("ofrenda.games.fiesta") / "decks" / "same.csv").read_text("utf-8").splitlines()
    paired = {row[language] for row in csv.DictReader(rows)}
    assert paired <= {card.name for card in cards.known_to_all(language)}
