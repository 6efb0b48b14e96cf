"""A table is read rightly or with a question, and whoever answers has the last word."""

import pytest

from ofrenda.decks import BadDeck, Choices, read_file, read_text
from ofrenda.engine import OwnCard
from tests.decks.samples import as_xlsx, faults, names

ROSA = OwnCard("Rosa", "Baked")


@pytest.mark.parametrize(
    ("text", "card", "questions"),
    [
        ("Family member,Fun fact\nRosa,Baked", ROSA, []),
        ("Pariente;Anécdota\nRosa;Baked", ROSA, []),
        ("Name,Memory\nRosa,Baked", ROSA, []),
        ("id,fname,lname\n1,Rosa,Ruiz", OwnCard("Rosa Ruiz"), []),
        ("Apellido,Nombre\nRuiz,Rosa", OwnCard("Rosa Ruiz"), []),
        ("Relative,Name,Hint\nAunt,Rosa,Baked", ROSA, ["unknown_column"]),
        ("Timestamp,Name of your loved one,Story\n1/11/2026,Rosa,Baked", ROSA, []),
        (
            "Marca temporal,¿A quién recuerdas?\n1/11/26 9:30,Rosa",
            OwnCard("Rosa"),
            ["assumed_names"],
        ),
        ("No.,Leader,Description\n1,Rosa,Baked", ROSA, ["unknown_column", "assumed_names"]),
        ("1/11/2026 9:30,Rosa,Baked", ROSA, ["maybe_header"]),
        ("Rosa,Familiar", OwnCard("Rosa", "Familiar"), ["maybe_header"]),
        ("Flor,Baked", OwnCard("Flor", "Baked"), ["maybe_header"]),
        ("Rosa,Baked,yes", OwnCard("Rosa", "Baked", young=True), []),
        ("Memories\nRosa", OwnCard("Rosa"), ["assumed_names"]),
    ],
)
def test_the_guess_is_right_and_asks_where_it_cannot_know(text, card, questions):
    reading = read_text(text)
    assert (reading.cards, [code for _, code in faults(reading)]) == ((card,), questions)


@pytest.mark.parametrize(
    "text",
    [
        "Rosa,Tía\nPepe,Familiar\nLuz,Amiga",
        "Rosa\nPepe,Familiar\nLuz,Amiga",
        "Rosa,Tía\nPepe,Familiar,historia\nLuz,Amiga",
        "Rosa,Tía,mole\nPepe,Familiar,historia\nLuz,Amiga,pan",
        "Rosa,Tía,mole\nPepe,Nombre de santo,flor\nLuz,Amiga,pan",
    ],
)
def test_a_later_row_is_no_header_for_a_cell_that_could_head_a_column(text):
    assert names(read_text(text)) == ["Rosa", "Pepe", "Luz"]


def test_a_header_in_words_of_its_own_is_asked_about_until_someone_answers():
    text = "Ancestor,Known for\nRosa,Baked"
    assert faults(read_text(text)) == [(1, "maybe_header")]
    headed = read_text(text, choices=Choices(header=True, columns=("name", "hint")))
    assert (headed.cards, headed.problems) == ((ROSA,), ())
    assert headed.table == (("Ancestor", "Known for"), ("Rosa", "Baked"))
    bare = read_text(text, choices=Choices(header=False))
    assert (names(bare), bare.problems) == (["Ancestor", "Rosa"], ())


def test_the_switch_alone_makes_the_first_row_a_header_or_a_card():
    assert read_text("Ancestor,Known for\nRosa,Baked", choices=Choices(header=True)).cards == (
        ROSA,
    )
    assert names(read_text("Persona\nRosa", choices=Choices(header=False))) == ["Persona", "Rosa"]


def test_columns_with_the_same_choice_are_joined():
    columns = ("name", "name", "hint", "hint", "traits", "traits")
    reading = read_text("Tía,Rosa,Baked,Sang,mole,pan dulce", choices=Choices(False, columns))
    assert reading.cards == (OwnCard("Tía Rosa", "Baked · Sang", ("mole", "pan dulce")),)


def test_any_column_can_hold_the_words():
    assert names(read_text("Term,Definition\nosmosis,flow", "words")) == ["osmosis"]
    chosen = Choices(columns=("skip", "word"))
    assert names(read_text("name,hint\nRosa,ni modo", "words", chosen)) == ["ni modo"]


def test_the_separator_can_be_chosen():
    text = "Ruiz, Rosa\nLuna, Pepe"
    assert names(read_text(text)) == ["Ruiz", "Luna"]
    whole = read_text(text, choices=Choices(separator="none"))
    assert (names(whole), whole.problems) == (["Ruiz, Rosa", "Luna, Pepe"], ())


def test_the_sheet_can_be_chosen():
    book = as_xlsx(mothers=[["name"], ["Rosa"]], fathers=[["name"], ["Pepe"]])
    reading = read_file(book, choices=Choices(sheet="fathers"))
    assert (names(reading), reading.sheets, reading.problems) == (
        ["Pepe"],
        ("mothers", "fathers"),
        (),
    )
    with pytest.raises(BadDeck, match="mothers, fathers"):
        read_file(book, choices=Choices(sheet="uncles"))
