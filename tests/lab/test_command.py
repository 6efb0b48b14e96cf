import os
import re
import socket
from contextlib import redirect_stderr, redirect_stdout
from statistics import mean

import pytest

from ofrenda.catalog import GAMES
from ofrenda.cli.simulate import _REPORT_OPENING
from ofrenda.engine import Match, Rng
from ofrenda.lab import simulation
from ofrenda.lab.playout import BadMove, bot_table, playout

QUIET = "no-hablan --option chatter=false"
KEYS = "game players games seed unfinished moves seconds wins_by_seat wins_by_bot stats"


@pytest.mark.parametrize(
    ("game", "stats"),
    [("fiesta", {"appeased"}), ("no-hablan", {"turns"}), ("defense", {"saved", "rounds"})],
)
def test_json_has_the_published_shape(simulate, game, stats):
    called = simulate(f"{game} --players 3 --games 2 --bots random --language es --json")
    figures = called.figures
    assert (called.status, called.err, list(figures)) == (0, "", KEYS.split())
    assert (figures["games"], figures["unfinished"], len(figures["wins_by_seat"])) == (2, 0, 3)
    assert stats <= set(figures["stats"])
    assert all(stat["low"] <= stat["mean"] <= stat["high"] for stat in figures["stats"].values())


def test_the_figures_are_those_of_the_games_played_one_by_one(simulate):
    game, played = GAMES["no-hablan"], []
    bots = [game.bots[name] for name in ("casual", "random", "casual")]
    for number in range(6):
        match = Match.start(game, game.options(chatter=False), bot_table(3), f"5/{number}")
        played.append(list(playout(match, bots, Rng(match.seed, "bots"))))
    outcomes = [turns[-1].match.outcome for turns in played]
    wins = [mean(seat in outcome.winners for outcome in outcomes) for seat in range(3)]
    figures = simulate(
        f"{QUIET} --players 3 --games 6 --seed 5 --bots casual,random --json"
    ).figures
    assert figures["moves"] == sum(turn.move is not None for turns in played for turn in turns)
    assert figures["wins_by_seat"] == wins
    assert figures["wins_by_bot"] == pytest.approx({"casual": mean(wins[::2]), "random": wins[1]})
    assert figures["stats"]["turns"]["mean"] == mean(each.stats["turns"] for each in outcomes)


def test_a_sweep_plays_each_value_on_the_same_seeds_and_gives_the_difference(simulate):
    call = f"{QUIET} --games 6 --bots random --json --option tuning.base.gain_life="
    few, many = simulate(f"{call}10,150").figures["variants"]
    assert (few["differences"], many["options"]) == ({}, {"tuning.base.gain_life": "150"})
    for variant in (few, many):
        alone = simulate(call + variant["options"]["tuning.base.gain_life"]).figures
        assert {key: variant[key] for key in alone} == alone
    change = many["differences"]["turns"]
    gap = many["stats"]["turns"]["mean"] - few["stats"]["turns"]["mean"]
    assert change["mean"] == pytest.approx(gap)
    assert change["low"] < change["mean"] < 0


def test_an_option_that_changes_nothing_shows_a_difference_of_exactly_zero(simulate):
    call = f"{QUIET} --games 3 --bots random --json --option tuning.expansion.lightning=1,9"
    differences = simulate(call).figures["variants"][1]["differences"]
    assert differences["turns"] == {"mean": 0, "low": 0, "high": 0}


def test_the_table_gives_intervals_and_changes(simulate):
    out = simulate(f"{QUIET} --games 2 --bots random --option expansion=false,true").out
    assert re.search(r"wins, seat 4 +[\d.]+% +[\d.]+% to [\d.]+% +[+-]", out)
    assert "Changes are from expansion=false" in out
    assert "seed 0\nexpansion=false" in out


def test_a_sweep_of_one_game_stars_nothing(simulate):
    out = simulate(f"{QUIET} --games 1 --bots random --option tuning.base.gain_life=10,150").out
    assert re.search(r"turns .* -[1-9]", out)
    assert not re.search(r"\* [+-]", out)


def test_your_own_bot_is_found_in_the_current_folder(simulate, tmp_path, monkeypatch):
    (tmp_path / "beside.py").write_text("from tests.lab.odd_bots import Plain as Mine")
    monkeypatch.chdir(tmp_path)
    mine, ours = (
        simulate(f"{QUIET} --games 2 --json --bots {b}") for b in ("beside:Mine", "random")
    )
    assert mine.figures == ours.figures | {"wins_by_bot": {"beside:Mine": 0.25}}


def test_a_game_that_fails_prints_the_command_that_fails_the_same_way(simulate):
    called = simulate(f"{QUIET} --games 16 --seed=-3 --bots tests.lab.odd_bots:Buggy --json")
    assert 0 < called.figures["unfinished"] < 16
    assert called.status.endswith(f"failed: {called.figures['unfinished']}")
    assert "failed: KeyError: '[bold]no such card'" in called.err
    with pytest.raises(KeyError, match="no such card"):
        simulate(re.search("Replay it: ofrenda simulate (.*)", called.err)[1])


def test_an_illegal_move_fails_its_game(simulate):
    call = f"{QUIET} --games 5 --bots tests.lab.odd_bots:Cheat"
    assert len(re.findall(r"seat \d chose \w+\(.*refused: not_now", simulate(call).err)) == 3
    with pytest.raises(BadMove):
        simulate(f"{call} --replay 0")


def test_a_game_that_never_ends_is_unfinished_but_no_error(simulate, monkeypatch):
    monkeypatch.setattr("ofrenda.lab.playout.STEP_LIMIT", 5)
    called = simulate(f"{QUIET} --games 2 --json")
    assert (called.status, called.figures["unfinished"], called.figures["stats"]) == (0, 2, {})
    assert "--replay 1" in called.err


def test_a_replay_is_the_game_that_was_counted(simulate):
    lines = simulate(f"{QUIET} --bots random --replay 0").out.splitlines()
    moves = simulate(f"{QUIET} --bots random --games 1 --json").figures["moves"]
    assert sum("(random): " in line for line in lines) == moves
    assert lines[-1].startswith('outcome: {"winners":[')


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "invalid choice"),
        ("fiesta --players 2", "seats 3 to 8"),
        ("fiesta --games 0", "whole number"),
        ("fiesta --jobs 2 --cluster tcp://127.0.0.1:1", "not allowed with"),
        ("fiesta --bots genius", "it has skilled"),
        ("fiesta --players 3 --bots random,random,random,skilled", "4 bots for 3 seats"),
        ("fiesta --bots no_such_module:Bot", "No module named"),
        ("fiesta --bots :Bot", "cannot make the bot"),
        ("fiesta --bots json:Missing", "no attribute 'Missing'"),
        ("fiesta --bots json:JSONDecoder", "no method choose"),
        ("fiesta --option level", "KEY=VALUE"),
        ("fiesta --option levle=1", "it has level"),
        ("fiesta --option level=1,9", "<= 3"),
        ("fiesta --option level=1,", "level"),
        ("no-hablan --option talk=spoken", "it takes table, typed, listen"),
        ("fiesta --option level=1,1", "repeats"),
        ("fiesta --option level=1 --option level=2", "level=A,B"),
        ("fiesta --tuning list.json", "no option 'tuning'"),
        ("defense --option map=1,2,3,4,5,6,7,8,9 --option set_size=1,2,3,4,5,6,7,8", "72 comb"),
        ("defense --option tuning.combat.shoots=2", "tuning.combat has no 'shoots'"),
        ("defense --option tuning.combat.shots.x=2", "has no 'x'"),
        ("defense --option tuning.combat.hero_walk=3000", "longer than a run"),
        ("no-hablan --option tuning.base.word=-1", ">= 0"),
        ("no-hablan --tuning missing.json", "No such file"),
        ("no-hablan --tuning broken.json", "cannot read broken.json"),
        ("no-hablan --tuning broken.toml", "cannot read broken.toml"),
        ("no-hablan --tuning list.json", "must hold an object"),
        ("no-hablan --tuning odd.json", "joker"),
        ("fiesta --games 99999999 --report nowhere/out.html", "no folder nowhere"),
        ("fiesta --games 99999999 --report .", "it is a folder"),
        ("no-hablan --games 99999999 --tuning mine.toml --report mine.toml", "not a report"),
        ("fiesta --games 99999999 --report mine.html", "not a report"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(
    simulate, words, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "broken.json").write_text("{")
    (tmp_path / "broken.toml").write_bytes(b"\xff\xfe[")
    (tmp_path / "mine.toml").write_text("[base]")
    (tmp_path / "mine.html").write_text('<!doctype html>\n<html lang="en"><head><title>Tía')
    (tmp_path / "list.json").write_text("[]")
    (tmp_path / "odd.json").write_text('{"base": {"joker": 2}}')
    status, out, err = simulate(words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("flag", "extra"), [("--report r.html", "lab"), ("--cluster x", "cluster")]
)
def test_a_missing_extra_is_named_in_one_line(simulate, monkeypatch, flag, extra):
    monkeypatch.setattr("ofrenda.lab.errors.find_spec", lambda module: None)
    status, _, err = simulate(f"fiesta {flag}")
    assert (status, err.count("\n")) == (2, 1)
    assert f'pip install ".[{extra}]"' in err


def test_ctrl_c_keeps_the_report_though_it_ends_the_reader_too(simulate, tmp_path, monkeypatch):
    def interrupted(plan, workers, show):
        return simulation.simulate(plan, workers)._replace(stopped=KeyboardInterrupt())

    call = f"{QUIET} --games 1 --bots random --report {tmp_path}/r.html"
    (tmp_path / "r.html").write_bytes(_REPORT_OPENING + b"an earlier one")
    monkeypatch.setattr("ofrenda.cli.simulate.simulate", interrupted)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as gone, redirect_stdout(gone), redirect_stderr(gone):
        assert simulate(call).status == 130
    page = (tmp_path / "r.html").read_bytes()
    assert page.startswith(_REPORT_OPENING) and b"stopped short" in page


def test_a_scheduler_that_does_not_answer_gets_one_line(simulate, monkeypatch):
    monkeypatch.setattr("ofrenda.lab.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, _, err = simulate(f"fiesta --cluster tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (status, err.count("\n")) == (2, 1)
    assert "no Dask scheduler" in err
