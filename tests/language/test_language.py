import gzip
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ofrenda.language import fold, load
from ofrenda.language.entries import Entry
from ofrenda.language.files import SortedTable, data_file
from tools.language.cases import JUDGES, SETS, cases

CODES = ("en", "es")
AWKWARD = st.text(max_size=30) | st.text("noyesí ñ\u0303\u200b'.-*!$01\t\n💀", max_size=20)


def test_an_unknown_language_is_refused_by_name():
    with pytest.raises(ValueError, match="'fr': choose en or es"):
        load("fr")


def test_no_dictionary_is_read_before_its_first_question():
    script = """
import sys
from ofrenda.language import load
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
load("en"), load("es").knows("pan")
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    tables = [line for line in run.stdout.splitlines() if line.endswith("words.tsv.gz")]
    assert tables == [str(data_file("es", "words.tsv.gz"))]


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("CAFÉ", "cafe"),
        ("cafe\u0301", "cafe"),
        ("AÑO", "año"),
        ("an\u0303o", "año"),
        ("a\u200bb", "ab"),
    ],
)
def test_folding_drops_case_accents_and_invisible_characters_but_keeps_the_tilde(text, folded):
    assert fold(text) == folded


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(CODES), AWKWARD, AWKWARD)
@example("en", "a" * 10_000, "y.e" * 3_000)
@example("es", "\ud800", "<b>مرحبا</b> \ud800")
def test_any_text_gets_an_answer(code, word, line):
    language = load(code)
    assert language.kinship(word, line) is language.kinship(line, word)
    assert language.rhymes(word, line) is language.rhymes(line, word)
    assert language.fits(word, "food") in (True, False, None)
    assert {language.is_name(word), language.is_rude(line)} <= {True, False}
    for start, end in (*language.find(word, line), *language.conjugated(line)):
        assert 0 <= start < end <= len(line)


@pytest.mark.parametrize("code", CODES)
def test_the_table_is_sorted_and_its_rows_are_found(code):
    file = data_file(code, "words.tsv.gz")
    lines = gzip.decompress(file.read_bytes()).splitlines()
    keys = [line.partition(b"\t")[0] for line in lines]
    assert keys == sorted(keys)
    table = SortedTable(file)
    for line in (*lines[::97], lines[-1]):
        row = line.decode().split("\t")
        assert row in table.rows(row[0])
        assert Entry.from_row(row).to_row() == line.decode()


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("judge", ["root", "name", "rhyme", "theme", "said", "conjugated", "rude"])
def test_the_referee_keeps_its_standard_on_the_tuning_set(code, judge):
    language = load(code)
    labelled = [case for case in cases(SETS / f"tuning-{code}.txt") if case.judge == judge]
    wrong = [c for c in labelled if JUDGES[judge](language, *c.arguments) is not c.expected]
    assert len(wrong) <= 0.04 * len(labelled), wrong


@pytest.mark.parametrize("code", CODES)
def test_the_referee_agrees_on_every_chat_case_of_the_tuning_set(code):
    labelled = cases(SETS / f"chat-tuning-{code}.txt")
    assert [
        c for c in labelled if JUDGES[c.judge](load(code), *c.arguments) is not c.expected
    ] == []
