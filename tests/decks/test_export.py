"""Export loses nothing, and no cell becomes a formula."""

import csv
import io

from hypothesis import given, settings
from hypothesis import strategies as st

from ofrenda.decks import export, read_cards, read_file
from ofrenda.engine import OwnCard
from tests.decks.samples import FIXTURES, names

AWKWARD = [*"=+-@'\";,|\t\r\n #:(\\“”😀", "name", "hint", "sep=", "```", "---", "1. ", "a", "שרה"]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=6).map("".join)
cards = st.builds(OwnCard, texts, texts, st.lists(texts, max_size=3).map(tuple), st.booleans())
decks = st.lists(cards, max_size=4).map(
    lambda some: read_cards([*some, OwnCard("Abuela Rosa")], "characters").cards
)
words = st.sampled_from(["word", "Word", "words", "name", "Palabra", "palabra", "taco", "it's"])
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@seeded
@given(decks)
def test_export_then_import_loses_nothing(deck):
    assert read_file(export(deck, "characters")).cards == deck


@seeded
@given(st.lists(words, min_size=1))
def test_export_loses_no_word_even_one_like_a_header(some):
    deck = read_cards(map(OwnCard, some), "words").cards
    assert read_file(export(deck, "words")).cards == deck


@seeded
@given(decks, st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_assumes(deck, separator):
    text = export(deck, "characters").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_the_first_release_s_characters_still_read_and_export_the_same():
    saved = (FIXTURES / "characters.csv").read_bytes()
    deck = read_file(saved).cards
    assert deck[1] == OwnCard(
        "Tío Ñoño", "Told the same joke for 40 years", ("chiste", "pan de muerto"), False
    )
    assert deck[-1] == OwnCard("=Lalo", "-2 at golf;=1")
    assert export(deck, "characters") == saved


def test_the_first_release_s_words_still_read_and_export_the_same():
    saved = (FIXTURES / "words.csv").read_bytes()
    assert names(read_file(saved)) == ["taco", "mañana", "café", "word"]
    assert export(read_file(saved).cards, "words") == saved
