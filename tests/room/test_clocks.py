"""Nobody loses time, or anything else, to a clock that they could not see."""

import pytest

from ofrenda.catalog import GAMES
from ofrenda.room import Stalled
from tests.room.scene import Scene


def timed(guests=4, bots=0):
    scene = Scene(guests)
    scene.ask("Ana", "configure", timers=1)
    scene.start(bots=bots)
    return scene


def test_a_clock_runs_out_on_time():
    scene = timed()
    scene.wait(59)
    assert scene.table("Ana").step == 0
    scene.wait(2)
    assert scene.table("Ana").step == 1


def test_a_clock_waits_for_a_player_who_is_reading_and_then_starts_from_the_top():
    scene = timed()
    scene.ask("Beto", "reading", reading=True)
    scene.wait(100)
    assert (scene.table("Ana").step, scene.table("Ana").waits[0].left) == (0, None)
    scene.ask("Beto", "reading", reading=False)
    assert scene.table("Ana").waits[0].left == 60


def test_reading_cannot_stall_a_table_for_ever():
    scene = timed()
    for _ in range(10):
        scene.ask("Beto", "reading", reading=True)
        scene.wait(100)
    assert scene.table("Ana").step > 0


def test_a_reader_who_leaves_or_only_watches_holds_nothing_up():
    scene = timed()
    scene.arrive("TV")
    for who in ("TV", "Beto"):
        scene.ask(who, "reading", reading=True)
    scene.leave("Beto")
    assert scene.table("Ana").waits[0].left == 60


def test_bots_wait_for_someone_who_reads_alone():
    scene = timed(1, bots=3)
    scene.ask("Ana", "reading", reading=True)
    scene.wait(60)
    assert scene.table("Ana").step == 0
    scene.wait(70)
    assert scene.table("Ana").step == 3


def test_after_a_stall_no_clock_is_overdue_and_the_host_is_not_replaced():
    scene = timed()
    scene.leave("Ana")
    scene.now += 300
    scene.take(Stalled())
    scene.wait(1)
    assert (scene.table("Beto").step, scene.shown("Beto").host) == (0, 1)


@pytest.mark.parametrize(
    "how, ending", [("clock", "expire"), ("away", "excuse"), ("skip", "excuse")]
)
def test_the_rules_are_told_whether_a_lapse_was_the_players_fault(monkeypatch, how, ending):
    rules, told = GAMES["fiesta"].rules, []
    end = rules.expire
    for name in ("expire", "excuse"):
        monkeypatch.setattr(rules, name, lambda *a, name=name: told.append(name) or end(*a))
    scene = timed()
    if how == "away":
        scene.leave("Beto")
    scene.skip() if how == "skip" else scene.wait(61)
    assert told == [ending]
