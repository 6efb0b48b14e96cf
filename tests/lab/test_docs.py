"""The examples on the lab's two pages run as written, but for the number of games."""

import re
from pathlib import Path

import pytest

from ofrenda.catalog import GAMES

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["simulating.md", "bots.md"])
def test_every_example_runs(page, simulate, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (DOCS / page).read_text("utf-8")
    blocks = re.findall(r"^```(sh|python|toml)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert blocks
    for language, code in blocks:
        if file := re.match(r"# (\w+\.(?:py|toml))", code):
            Path(file[1]).write_text(code)
        elif language == "python":
            exec(code, {})
        else:
            for line in code.splitlines():
                called = simulate(f"{line.removeprefix('ofrenda simulate')} --games 1")
                assert (called.status, "; 0 games unfinished" in called.out) == (0, True), line


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_lists_every_bot_and_option(game):
    text = (DOCS / "simulating.md").read_text("utf-8")
    row = next(line for line in text.splitlines() if line.startswith(f"| `{game.id}` |"))
    assert set(re.findall("`(.*?)`", row)) == {game.id, *game.bots, *game.options.__struct_fields__}
