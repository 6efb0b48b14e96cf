"""Whatever comes in, a sound deck or a refusal comes out."""

from hypothesis import given, settings
from hypothesis import strategies as st

from ofrenda.decks import BadDeck, export, read_file
from tests.decks.samples import ROWS, as_text, as_xlsx, parts_of, zipped

PIECES = [*'\n\r\t,;|"“” :-#(=)\x00\ufeff1x', "name", "hint", "word", "young", "sep=", "Ana", "é"]
XML = ["", "<", '"', "&a;", "9999999", "-1", "<row/>", "<c r='XFD1'/>", "<!DOCTYPE a>", "\x00"]
WORKBOOK = as_xlsx(deck=ROWS)
PARTS = parts_of(WORKBOOK)
kinds = st.sampled_from([None, "characters", "words"])


def seeded(examples):
    return settings(derandomize=True, database=None, deadline=None, max_examples=examples)


def assert_sound(data, kind):
    try:
        reading = read_file(data, kind)
    except BadDeck as refusal:
        assert refusal.problem.message
        return
    assert kind in (None, reading.kind)
    assert reading.cards or reading.problems
    assert all(problem.message for problem in reading.problems)
    if reading.cards:
        assert read_file(export(reading.cards, reading.kind)).cards == reading.cards


def spliced(data, share, length, patch):
    at = int(len(data) * share)
    return data[:at] + patch + data[at + length :]


@seeded(500)
@given(st.lists(st.sampled_from(PIECES), max_size=25), kinds)
def test_any_text(pieces, kind):
    assert_sound("".join(pieces).encode(), kind)


@seeded(200)
@given(
    st.sampled_from([b"", as_text().encode(), as_text().encode("utf-16"), WORKBOOK]),
    st.floats(0, 1),
    st.integers(0, 40),
    st.binary(max_size=40),
    kinds,
)
def test_any_damage_to_a_file(data, share, length, patch, kind):
    assert_sound(spliced(data, share, length, patch), kind)


@seeded(100)
@given(st.sampled_from(sorted(PARTS)), st.floats(0, 1), st.integers(0, 9), st.sampled_from(XML))
def test_any_damage_inside_a_workbook(part, share, length, patch):
    assert_sound(zipped(PARTS | {part: spliced(PARTS[part], share, length, patch.encode())}), None)
