"""A file as people really save it gives the same deck as a clean one."""

import csv
import datetime
import re
import unicodedata

import pytest

from ofrenda.decks import Choices, read_file, read_text
from ofrenda.engine import OwnCard
from tests.decks.samples import CARDS, ROWS, as_text, as_xlsx, names, parts_of, zipped

HEADER, *BODY = ROWS
TABLES = {
    "clean": ROWS,
    "no header": BODY,
    "a Spanish header": [["NOMBRE", "Pista", "Características", "Flor amarilla (sí/no)"], *BODY],
    "columns in another order": [row[::-1] for row in ROWS],
    "a title": [["Our dead, 2026"], [], *ROWS],
    "a title that could be a header": [["Personajes", "", "", ""], *ROWS],
    "empty rows": [[], HEADER, ["", "", "", ""], BODY[0], [" "], *BODY[1:], [], []],
    "stray spaces": [[f" {cell}\xa0 " for cell in row] for row in ROWS],
    "a margin": [["", *row, ""] for row in ROWS],
    "a margin and no header": [["", *row] for row in BODY],
    "numbered rows and no header": [[at, *row] for at, row in enumerate(BODY, start=1)],
    "a column of their own": [[*HEADER, "born"], *([*row, "1931"] for row in BODY)],
    "the header again": [HEADER, BODY[0], HEADER, *BODY[1:]],
    "a line break in a cell": [[cell.replace(", ", ",\n") for cell in row] for row in ROWS],
    "separate accents": [[unicodedata.normalize("NFD", cell) for cell in row] for row in ROWS],
    "invisible characters": [[f"\u202e{cell}\u200b" for cell in row] for row in ROWS],
}


def assert_same_deck(reading):
    assert (reading.kind, reading.cards, reading.problems) == ("characters", CARDS, ())


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("table", TABLES)
def test_any_layout_with_any_separator_gives_the_same_deck(table, separator):
    assert_same_deck(read_text(as_text(TABLES[table], delimiter=separator)))


@pytest.mark.parametrize("table", TABLES)
def test_any_layout_in_a_workbook_gives_the_same_deck(table):
    assert_same_deck(read_file(as_xlsx(deck=TABLES[table])))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    [
        *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
        *("cp1252", "mac_roman", "cp850"),
    ],
)
def test_any_encoding_and_line_end_gives_the_same_deck(encoding, line_end):
    reading = read_file(as_text(lineterminator=line_end).encode(encoding))
    assert_same_deck(reading)
    assert reading.rows == (2, 3, 4)


@pytest.mark.parametrize("name", ["José", "Ángel", "Toño", "María", "Raúl", "Ramón", "Tomás"])
def test_one_accent_is_enough_for_a_file_from_windows(name):
    assert names(read_file(f"name\n{name}\n".encode("cp1252"))) == [name]


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_an_encoding_that_one_accent_cannot_tell_can_be_chosen(encoding):
    reading = read_file("name\nJosé".encode(encoding), choices=Choices(encoding=encoding))
    assert (names(reading), reading.choices.encoding) == (["José"], encoding)


def test_a_strict_open_xml_workbook_gives_the_same_deck():
    usual = rb"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/"
    parts = parts_of(as_xlsx(deck=ROWS))
    strict = {n: re.sub(usual, rb"http://purl.oclc.org/ooxml/\1/", xml) for n, xml in parts.items()}
    book = strict["xl/workbook.xml"].replace(b"<workbook ", b'<workbook conformance="strict" ')
    assert b"purl.oclc.org/ooxml/spreadsheetml/main" in book
    assert_same_deck(read_file(zipped(strict | {"xl/workbook.xml": book})))


@pytest.mark.parametrize(
    "text",
    [
        as_text(quoting=csv.QUOTE_ALL),
        as_text(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
        "sep=;\n" + as_text(delimiter=";"),
        f"```csv\n{as_text()}```",
        "\n".join(f"| {' | '.join(row)} |" for row in [HEADER, ["---"] * 4, *BODY]),
        as_text().replace('"Tamales, every Christmas"', "“Tamales, every Christmas”"),
    ],
)
def test_text_from_other_programs_gives_the_same_deck(text):
    assert_same_deck(read_text(text))


@pytest.mark.parametrize("mark", ["yes", "Sí", "SI", "x", "X", 1, 1.0, True, "VERDADERO", "✔️"])
def test_the_flower_may_be_marked_in_many_ways(mark):
    reading = read_file(as_xlsx(deck=[["name", "young"], ["Rosa", mark], ["Pepe"], ["Lu", False]]))
    assert [card.young for card in reading.cards] == [True, False, False]
    assert not reading.problems


def test_numbers_and_dates_in_a_workbook_read_as_they_look():
    reading = read_file(as_xlsx(deck=[["name", "hint"], [7.0, datetime.date(1931, 11, 2)]]))
    assert reading.cards == (OwnCard("7", "1931-11-02"),)


def test_the_sheet_with_the_deck_is_found():
    book = as_xlsx(hidden=[["name"], ["Nobody"]], notes=[["Fill in the next sheet"]], deck=ROWS)
    assert_same_deck(read_file(book))


def test_a_workbook_may_hold_a_deck_of_each_kind():
    book = as_xlsx(people=ROWS, words=[["Palabra"], ["taco"]])
    assert_same_deck(read_file(book, "characters"))
    assert names(read_file(book, "words")) == ["taco"]


@pytest.mark.parametrize(
    "text",
    [
        "Abuela Rosa\nTío Pepe\nFrida",
        "Nombre\nAbuela Rosa\n\nTío Pepe\nFrida",
        "Personajes\nNombre\nAbuela Rosa\nTío Pepe\nFrida",
        "Our family:\n- Abuela Rosa\n- Tío Pepe\n- Frida",
        "Nombres:\n1. Abuela Rosa\n2) Tío Pepe\n3.- Frida",
        "# Family\n• Abuela Rosa\n☐ Tío Pepe\n- [x] Frida",
        "[ ] Abuela Rosa\n[x] Tío Pepe\n[ ] Frida",
        "Abuela Rosa, Tío Pepe, Frida",
    ],
)
def test_a_note_on_a_phone_is_a_list_of_names(text):
    reading = read_text(text)
    assert reading.cards == (OwnCard("Abuela Rosa"), OwnCard("Tío Pepe"), OwnCard("Frida"))
    assert not reading.problems


@pytest.mark.parametrize("line", ["{}: {}", "{} - {}", "{} ({})", "{}\t{}"])
def test_a_hint_may_follow_a_name(line):
    text = "\n".join([line.format("Rosa", "mole, tamales"), line.format("Ana-Lu", "tall, kind")])
    assert read_text(text).cards == (
        OwnCard("Rosa", "mole, tamales"),
        OwnCard("Ana-Lu", "tall, kind"),
    )


def test_a_comma_in_a_plain_list_belongs_to_the_name():
    reading = read_text("Martin Luther King, Jr.\nFrida Kahlo\nPedro, el Grande\nRosa\nLu")
    assert names(reading)[:3] == ["Martin Luther King, Jr.", "Frida Kahlo", "Pedro, el Grande"]


def test_a_title_is_offered_as_the_name_of_the_deck():
    assert read_text(as_text(TABLES["a title"])).title == "Our dead, 2026"


@pytest.mark.parametrize(
    "text",
    [
        "word\ntaco\nname\nmañana",
        "Our words\nPALABRA\ntaco\nname\nmañana",
        "Palabras\npalabra\ntaco\nname\nmañana",
        "word,notes\ntaco,tasty\nname,\nmañana,",
        "taco\nname\nmañana",
        "taco, name, mañana.",
        "- taco\n- name\n- mañana",
    ],
)
def test_words_may_come_in_a_column_or_on_a_line(text):
    assert names(read_text(text, "words")) == ["taco", "name", "mañana"]


def test_a_word_that_could_be_a_header_is_still_a_word():
    assert names(read_text("taco\nword\nmole", "words")) == ["taco", "word", "mole"]
    assert names(read_text("word\nword\nmole", "words")) == ["word", "mole"]
    assert names(read_text("flower, child", "words")) == ["flower", "child"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [("taco\nmole", "words"), ("Rosa\nPepe", "characters"), ("Word\nTaco", "words")],
)
def test_the_kind_is_guessed_when_none_is_asked_for(text, kind):
    assert read_text(text).kind == kind


@pytest.mark.parametrize("hint", ["1920–1990", "didn’t cook", "I’m late", "well…"])
def test_excels_punctuation_does_not_make_its_file_pass_for_a_macs(hint):
    reading = read_file(f"name,hint\nJosé,{hint}".encode("cp1252"))
    assert reading.cards == (OwnCard("José", hint),)


def test_a_table_that_a_spreadsheet_put_into_one_column_gives_the_same_deck():
    lines = [[line] for line in as_text().splitlines()]
    assert_same_deck(read_text(as_text(lines)))
    assert_same_deck(read_file(as_xlsx(deck=lines)))


@pytest.mark.parametrize("header", ["First name,Last name,Hint", "Nombre,Apellidos,Recuerdo"])
def test_a_surname_in_its_own_column_joins_the_name(header):
    reading = read_text(f"{header}\nRosa,García,mole\nRosa,López,\nPepe,,")
    assert (names(reading), reading.problems) == (["Rosa García", "Rosa López", "Pepe"], ())
