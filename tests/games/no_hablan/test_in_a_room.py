"""Calls and questions under a real room's clocks, with guests whose phones are locked."""

import pytest

from ofrenda.games.no_hablan import moves
from ofrenda.games.no_hablan.options import Mode
from ofrenda.protocol.updates import Table
from tests.games.no_hablan.scenes import Scene, start_from

QUICK = {"clock_tempo": 0.004}
"""A question or a plea has a tenth of a second."""


@pytest.mark.parametrize(
    ("timers", "locked", "lives"), [(0, False, 1), (0, True, 1), (1, True, 1), (1, False, 0)]
)
async def test_a_question_costs_a_life_only_with_timers_on_and_the_asked_guest_there(
    party, monkeypatch, timers, locked, lives
):
    room = await party(3, **QUICK)
    ana, beto, _ = room.guests
    await ana.request("configure", timers=timers)
    await start_from(room, monkeypatch, Scene((1, 1, 1), talk=Mode.TYPED))
    if locked:
        await lock(beto, ana)
    await ana.play(moves.Ask(1, "Are you there?"))
    await ana.until(lambda: not ana.view.questions)
    assert ana.view.lives[1] == lives


async def test_between_two_people_a_call_waits_for_the_accused_to_be_there(party, monkeypatch):
    room = await party(2, **QUICK)
    ana, beto = room.guests
    scene = Scene((1, 1, 1), words=[(0, "yes")])
    await start_from(room, monkeypatch, scene, bots=1, chatter=False)
    await lock(beto, ana)
    await ana.play(moves.Accuse(1, 1))
    assert [(wait.seats, wait.seconds) for wait in ana.table.waits[1:]] == [((1,), None)]
    await room.connect(beto.token)
    await ana.until(lambda: not ana.view.calls)
    told = [event["type"] for table in ana.told(Table) for event in table.events]
    assert (told[-3:], ana.view.lives) == (["called", "disputed", "cleared"], (1, 1, 1))


async def lock(guest, witness):
    away = guest.id
    await guest.close()
    await witness.until(lambda: not next(g for g in witness.room.guests if g.id == away).online)
