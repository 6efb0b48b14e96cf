"""Several tables, one party."""

import pytest

from ofrenda.catalog import GAMES
from ofrenda.engine import Match, Share
from ofrenda.protocol.updates import Overview, Said, Table
from ofrenda.room import Heard
from tests.room.scene import Scene


def sizes(scene):
    return [len(table) for table in scene.shown("Ana").lineups]


def told(scene, who, kind):
    return [update for update in scene.sent[who] if isinstance(update, kind)]


@pytest.mark.parametrize("game", GAMES)
def test_everyone_who_came_has_a_seat_at_one_of_as_few_even_tables_as_can_be(game):
    scene, seats = Scene(3), GAMES[game].seats
    scene.ask("Ana", "configure", game=game)
    for number in range(4, 61):
        scene.join(f"Primo {number}")
        tables = sizes(scene)
        assert (sum(tables), len(tables)) == (number, -(-number // seats[-1]))
        assert max(tables) - min(tables) <= 1 and min(tables) in seats
        scene.sent.clear()


def test_bots_and_the_absent_make_no_second_table():
    scene = Scene(9)
    scene.leave("Beto")
    scene.ask("Ana", "add_bot")
    assert sizes(scene) == [8]


def test_the_host_moves_people_and_no_table_is_left_short_or_overfull():
    scene = Scene(9)
    scene.ask("Ana", "move_guest", guest=1, table=1)
    assert scene.shown("Ana").lineups == ((2, 3, 4, 5), (1, 6, 7, 8, 9))
    for guest in (2, 3):
        scene.ask("Ana", "move_guest", guest=guest, table=1)
    assert scene.shown("Ana").lineups == ((4, 5, 9), (1, 2, 3, 6, 7, 8))
    scene.ask("Ana", "shuffle_tables")
    assert sizes(scene) == [5, 4] and sorted(scene.shown("Ana").lineup) == [*range(1, 10)]


def test_each_guest_is_sent_only_their_own_tables_steps_and_talk():
    scene = Scene(10)
    scene.start()
    scene.sent["Ana"].clear()
    scene.sent["Julio"].clear()
    scene.step("Beto")
    scene.ask("Beto", "chat", text="only us")
    assert [len(told(scene, "Ana", kind)) for kind in (Table, Said)] == [1, 1]
    assert scene.sent["Julio"] == []
    scene.leave("Julio")
    scene.arrive("Julio")
    assert told(scene, "Julio", Said) == []
    scene.refuses("not_seated", "Julio", "play", match=scene.table("Ana").match, move={})


def test_a_player_cannot_look_at_another_table_until_their_own_game_is_over():
    scene = Scene(10)
    scene.start()
    own, other = scene.table("Ana").match, scene.table("Julio").match
    scene.ask("Beto", "watch", match=other)
    assert scene.table("Beto").match == own
    scene.finish()
    assert (scene.table("Beto").match, scene.table("Beto").seat) == (other, None)
    assert scene.shown("Beto").playing.number == 2
    scene.refuses("game_in_progress", "Ana", "start")


def test_the_host_oversees_pauses_skips_and_ends_one_table_or_all():
    scene = Scene(10)
    scene.start()
    own, other = scene.table("Ana").match, scene.table("Julio").match
    scene.wait(40)
    scene.ask("Ana", "oversee", on=True)
    assert [(o.table.match, o.table.seat, o.quiet) for o in told(scene, "Ana", Overview)] == [
        (own, None, 40),
        (other, None, 40),
    ]
    scene.skip(of="Julio")
    assert (told(scene, "Ana", Overview)[-1].table.step, scene.table("Ana").step) == (1, 0)
    scene.ask("Ana", "pause", paused=True, match=other)
    assert [table.paused for table in scene.shown("Ana").tables] == [False, True]
    scene.ask("Ana", "end", match=other)
    assert scene.table("Julio").match == own
    scene.ask("Ana", "end", match=own)
    assert scene.shown("Julio").playing is None


def test_tables_take_the_stage_in_turn_and_need_no_host_for_it():
    scene = Scene(10)
    scene.start()
    first, second = scene.table("Julio").match, scene.table("Ana").match
    for who, match in (("Julio", first), ("Ana", second)):
        while not scene.room.tables[match].is_showing:
            scene.skip(of=who)
    assert (scene.shown("Ana").stage, scene.table("Ana").match) == (first, first)
    while not scene.table("Julio").outcome:
        scene.skip("Julio")
    assert (scene.shown("Ana").stage, scene.table("Ana").seat) == (second, 0)


def test_a_latecomer_is_offered_a_bots_seat_at_any_table_or_is_noted_as_sitting_out():
    scene = Scene(10, bot_tempo=1000)
    scene.start(bots=1)
    for who in ("late", "later"):
        scene.join(who)
    [table] = [table for table in scene.shown("late").tables if table.on_offer]
    scene.ask("late", "take_seat", seat=table.on_offer[0], match=table.match)
    scene.finish()
    while not scene.table("Julio").outcome:
        scene.skip(of="Julio")
    assert [[s.name for s in r.sat_out] for r in scene.shown("Ana").results] == [[], ["later"]]


def test_tables_share_out_a_pile_with_no_card_twice():
    parts = [Share(index, 4, "salt").of(range(30)) for index in range(4)]
    assert sorted(card for part in parts for card in part) == [*range(30)]
    assert {len(part) for part in parts} == {7, 8}


def test_no_clock_runs_on_someone_with_a_helping_hand_while_they_are_there():
    scene = Scene(4)
    scene.ask("Ana", "configure", timers=1)
    scene.ask("Beto", "assist", guest=2, assisted=True)
    scene.start()
    assert scene.table("Ana").waits[0].left is None
    scene.step("Beto")
    assert scene.table("Ana").waits[0].left == 60


def test_a_short_window_waits_for_someone_who_shares_a_phone():
    scene = Scene(4)
    scene.start("no-hablan", talk="typed")
    match = scene.table("Ana").match
    scene.ask("Ana", "play", match=match, move={"type": "ask", "to": 1, "text": "How are you?"})

    def reply():
        return next(wait for wait in scene.table("Beto").waits if wait.pace == "reply")

    assert reply().left
    scene.ask("Beto", "share_device", sharing=True)
    assert reply().left is None


def test_a_slip_is_heard_only_at_the_speakers_own_table(monkeypatch):
    scene, heard = Scene(10), []
    scene.start("no-hablan", talk="listen")
    monkeypatch.setattr(Match, "hear", lambda match, *said: heard.append(match.seed))
    table = scene.room.evening.tables[1]
    scene.take(Heard(table.match, 0, "yes", ()))
    assert heard == [table.seed]
