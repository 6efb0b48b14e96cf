"""A bad row is named with its cause, and the good rows are kept. A bad file is refused at once."""

import zipfile

import pytest

from ofrenda.decks import MAX_BYTES, MAX_CARDS, BadDeck, Code, read_file, read_text
from ofrenda.decks.problems import problem
from tests.decks.samples import ROWS, as_xlsx, faults, names, parts_of, zipped

SHEET = "xl/worksheets/sheet1.xml"


def refused(data, kind=None):
    with pytest.raises(BadDeck) as caught:
        read_file(data, kind)
    return caught.value.problem.code


def between_good_rows(line):
    return read_text(f'name,hint,traits,young\nCafé,,,\n\n{line}\nLu,"tall, kind",,\n')


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (",a hint,,", "no_name"),
        ("x" * 10_000, "name_too_long"),
        ("CAFE", "repeated"),
        ("Cafe\u0301", "repeated"),
        ("#REF!", "cell_error"),
        ("Total,,,2", "heading"),
    ],
    ids=range(6),
)
def test_a_bad_row_is_left_out_and_named(line, code):
    reading = between_good_rows(line)
    assert (names(reading), faults(reading)) == (["Café", "Lu"], [(4, code)])
    assert str(reading.problems[0]).startswith("row 4: ")
    assert len(str(reading.problems[0])) < 150


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Ana," + "x" * 201, "hint_too_long"),
        ("Ana,," + "x" * 41, "trait_too_long"),
        ("Ana,," + " ".join(map(str, range(25))), "too_many_traits"),
        ("Ana,,,maybe", "unclear_flower"),
        ("Ana,tall,kind,no,and more", "extra_cell"),
        ('Ana,"tall', "open_quote"),
        ("Ana,ni\ufffda", "lost_letter"),
    ],
    ids=range(7),
)
def test_a_doubtful_row_is_kept_and_named(line, code):
    reading = between_good_rows(line)
    assert (names(reading), faults(reading)) == (["Café", "Ana", "Lu"], [(4, code)])


def test_a_long_memory_keeps_its_start():
    (card,) = read_text("Name,Memory\nRosa," + "She sang. " * 30).cards
    assert (card.hint[:9], card.hint[-1], len(card.hint)) == ("She sang.", "…", 200)


def test_a_repeat_names_the_first_row():
    assert str(between_good_rows("cafe").problems[0]).startswith('row 4: "cafe" repeats row 2')


def test_n_and_its_tilde_are_different_letters():
    assert names(read_text("ano\naño", "words")) == ["ano", "año"]


def test_rows_are_numbered_as_a_spreadsheet_numbers_them():
    assert faults(read_text('name,hint\nAna,"two\nlines"\nAna,')) == [(3, "repeated")]


def test_a_forbidden_word_may_be_a_phrase_but_needs_a_letter():
    reading = read_text("word\ntaco\npan de muerto\n42\nmother-in-law\nrock & roll\n:)")
    assert names(reading) == ["taco", "pan de muerto", "mother-in-law", "rock & roll"]
    assert faults(reading) == [(4, "not_a_word"), (7, "not_a_word")]


def test_a_first_line_that_may_be_a_title_is_questioned():
    assert faults(read_text("Los García\n\nRosa\nPepe")) == [(1, "maybe_title")]
    table = read_text("Los García\n2026\nRosa\tmole\nPepe\tjokes")
    assert faults(table) == [(1, "maybe_title"), (2, "maybe_title"), (3, "maybe_header")]


def test_a_heading_within_a_list_is_named():
    reading = read_text("Family:\nRosa\nFriends:\nPepe")
    assert (names(reading), faults(reading)) == (["Rosa", "Pepe"], [(3, "heading")])


def test_rows_above_a_doubtful_header_are_named():
    assert faults(read_text("Rosa\nPepe\n\nNombre\nLuz")) == [(1, "heading"), (2, "heading")]


def test_an_open_quote_swallows_no_rows_up_to_a_later_one():
    reading = read_text('name,hint,traits\nRosa,"Made mole,pan\nPepe,Late,bus\nLuz,Tall 6",x')
    assert (names(reading), faults(reading)) == (["Rosa", "Pepe", "Luz"], [(2, "open_quote")])


def test_a_row_with_another_separator_is_questioned():
    assert faults(between_good_rows("Ana;tall;kind;no")) == [(4, "unclear_separator")]


def test_a_column_that_is_not_read_is_named():
    assert faults(read_text("name,hnit\nRosa,mole")) == [(1, "unknown_column")]
    assert faults(read_text("name,hint,Pista\nRosa,mole,pan")) == [(1, "repeated_column")]


def test_a_sheet_that_is_not_read_is_named():
    assert faults(read_file(as_xlsx(mothers=ROWS, fathers=ROWS))) == [(0, "other_sheet")]
    assert faults(read_file(as_xlsx(mothers=ROWS, fathers=ROWS[1:]))) == [(0, "other_sheet")]


@pytest.mark.parametrize("code", Code)
def test_every_code_has_a_message(code):
    found = problem(
        3, code, text="{0}", most=1, first=2, format="PDF", read="a", column="name", sheets="a"
    )
    assert len(found.message) > 10


@pytest.mark.parametrize(
    ("data", "kind", "code"),
    [
        (b"", None, "empty"),
        (b"name,hint\n,\n", None, "empty"),
        (b"hint,young\ntall,yes", None, "no_name_column"),
        (b'[\n {"name": "Rosa"}\n]', None, "other_format"),
        ('{"cards": []}'.encode("utf-16"), None, "other_format"),
        (b"{\\rtf1 Rosa}", None, "other_format"),
        (b"<!DOCTYPE html><p>Rosa", None, "other_format"),
        (b"word\ntaco", "characters", "not_characters"),
        (b"name,hint\nRosa,mole", "words", "not_words"),
        (b"%PDF-1.7", None, "other_format"),
        (zipped({"content.xml": ""}), None, "other_format"),
        (bytes(range(256)), None, "unreadable"),
        (as_xlsx(deck=ROWS)[:900], None, "unreadable"),
    ],
    ids=range(13),
)
def test_a_file_with_no_deck_in_it_is_refused_with_the_cause(data, kind, code):
    assert refused(data, kind) == code


def test_the_limit_on_cards_is_exact():
    full = "name\n" + "".join(f"Person {number}\n" for number in range(MAX_CARDS))
    assert len(read_text(full).cards) == MAX_CARDS
    assert refused(f"{full}One more".encode()) == "too_many_cards"


def test_a_file_past_the_limit_is_refused():
    assert refused("\u200b\n".encode() * 400_000) == "too_many_cards"
    assert refused(b"a" * (MAX_BYTES + 1)) == "too_big"


def test_a_deck_that_would_outgrow_the_limit_in_export_is_refused():
    text = "name,hint\n" + "".join(f"P{number},{'…' * 200}\n" for number in range(4000))
    assert refused(text.encode("cp1252")) == "too_big"


def test_a_zip_bomb_is_refused():
    parts = parts_of(as_xlsx(deck=ROWS))
    parts[SHEET] += b" " * MAX_BYTES
    assert refused(zipped(parts)) == "too_big"
    assert refused(zipped(parts, zipfile.ZIP_BZIP2)) == "unreadable"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("entity", ['"Abuela"', 'SYSTEM "{secret}"'])
def test_a_workbook_cannot_define_entities(entity, encoding, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("Abuela")
    parts = parts_of(as_xlsx(deck=ROWS))
    doctype = f"<!DOCTYPE worksheet [<!ENTITY a {entity.format(secret=secret.as_uri())}>]>"
    parts[SHEET] = (doctype + parts[SHEET].decode().replace("Abuela", "&a;")).encode(encoding)
    assert refused(zipped(parts)) == "unreadable"


def test_a_row_past_the_end_of_any_sheet_is_refused():
    parts = parts_of(as_xlsx(deck=ROWS))
    parts[SHEET] = parts[SHEET].replace(b'<row r="4"', b'<row r="999999999999"')
    assert refused(zipped(parts)) == "unreadable"
