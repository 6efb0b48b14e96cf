import json

import pytest

from ofrenda.cli import main
from tests.decks.samples import FIXTURES


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "deck"
        path.write_bytes(content)
        return main(["deck", "check", str(path), *flags]), *capsys.readouterr()

    return run


def test_json_has_the_game_the_cards_in_order_and_the_problems(check):
    status, out, err = check("Nombre;Flor\nZoé;sí\nAna;\nzoe;\n".encode("cp1252"), "--json")
    report = json.loads(out)
    assert (status, err, report["game"]) == (0, "", "fiesta")
    assert report["cards"] == [
        {"name": "Zoé", "hint": "", "traits": [], "young": True},
        {"name": "Ana", "hint": "", "traits": [], "young": False},
    ]
    (problem,) = report["problems"]
    assert problem["row"] == 4
    assert "repeats row 2" in problem["message"]


def test_it_says_how_it_read_the_file_in_flags_that_change_that(check):
    table = b"Ancestor;Town;Known for\nRosa;Oaxaca;mole"
    _, out, _ = check(table)
    assert "Read with --no-header --columns=name,hint,traits --separator=semicolon" in out
    assert 'row 1: "Ancestor" was read as a card' in out
    report = json.loads(check(table, "--json", "--header", "--columns", "name,,hint")[1])
    assert report["cards"] == [{"name": "Rosa", "hint": "mole", "traits": [], "young": False}]
    assert (report["problems"], report["choices"]["columns"]) == ([], ["name", "skip", "hint"])


def test_words_are_for_no_hablan(check):
    assert (
        json.loads(check((FIXTURES / "words.csv").read_bytes(), "--json")[1])["game"] == "no-hablan"
    )
    assert json.loads(check(b"Taco", "--json", "--game", "no-hablan")[1])["game"] == "no-hablan"


def test_the_table_shows_names_as_text_and_says_how_many_cards_are_lacking(check):
    status, out, _ = check(b"[bold]Rosa :smile:!\nPepe")
    assert status == 0
    assert "[bold]Rosa :smile:!" in out
    assert "6 for 4 players" in out


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (b"", [], "no cards"),
        (b"word\n42", [], "row 2"),
        (b"word\ntaco", ["--game", "fiesta"], "needs characters"),
        (b"Rosa", ["--columns", "name,story"], "'story' is not one of"),
        (b"Rosa", ["--columns", "hint"], "no column holds the names"),
        (b"Rosa", ["--game", "defense"], "no deck"),
        (b"a" * 3_000_000, [], "2 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_gets_one_line_and_status_2(check, content, flags, cause):
    status, _, err = check(content, *flags)
    (line,) = err.splitlines()
    assert status == 2
    assert cause in line
