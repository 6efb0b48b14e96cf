"""Every game's refusals and updates reach a program through `ofrenda.client`."""

from typing import get_args

import msgspec
import pytest

from ofrenda.catalog import GAMES
from ofrenda.client import Refused
from ofrenda.engine import IllegalMove, MatchCode
from ofrenda.protocol import RoomCode
from ofrenda.protocol.updates import Changes, Pong, Update
from ofrenda.server.rooms.live import LiveRoom
from tests.party import refused

AWKWARD = {str: ("two words", "Elvis", ""), int: (-1, 99)}


def spoiled(move):
    """The move with one field wrong at a time."""
    fields = msgspec.to_builtins(move)
    for name, value in fields.items():
        for wrong in AWKWARD.get(type(value), ()) if name != "type" else ():
            yield fields | {name: wrong} | ({"insist": False} if "insist" in fields else {})


@pytest.mark.parametrize("game", GAMES)
async def test_the_refusals_of_a_clumsy_table_are_raised_with_their_details(party, game):
    table = await party(4, clock_tempo=1000)
    await table.start(game)
    codes = set()
    for _ in range(25):
        if table.host.table.outcome:
            break
        if (mover := table.awaited) and (move := mover.choose()):
            bystander = table.guests[table.guests.index(mover) - 1]
            for guest, wrong in [(bystander, move), *((mover, each) for each in spoiled(move))]:
                try:
                    await guest.play(wrong)
                except Refused as refusal:
                    codes.add(refusal.code)
            await table.settle()
        await table.step()
    assert codes & set(GAMES[game].codes)
    assert codes <= {*GAMES[game].codes, *MatchCode, RoomCode.BAD_MESSAGE}


async def test_every_code_arrives_with_every_kind_of_detail(party, monkeypatch):
    host = (await party(1)).host
    details = {"text": "ñ", "number": 3, "flag": True}
    for code in (*RoomCode, *MatchCode, *(code for game in GAMES.values() for code in game.codes)):

        async def refuse(*arguments, code=code):
            raise IllegalMove(code, **details)

        monkeypatch.setattr(LiveRoom, "answer", refuse)
        with pytest.raises(Refused) as refusal:
            await host.request("start")
        assert (refusal.value.code, refusal.value.details) == (code, details)


async def test_every_kind_of_update_is_read(party):
    table = await party(2, clock_tempo=1000)
    ana, beto = table.guests
    await ana.request("chat", text="hola")
    await ana.request("react", reaction="love")
    await ana.request("nudge", guest=beto.id)
    await ana.request("configure", clean=True)
    async with refused("host_only"):
        await beto.request("start")
    await table.start("defense")
    await beto.request("oversee", on=True)
    await ana.request("ask", match=ana.table.match, question={"type": "ping", "at": [5, 5]})
    await ana.request("remove", guest=beto.id)
    await beto.until(lambda: beto.told(Pong))
    assert {type(update) for update in beto.heard} == set(get_args(Update)) - {Changes}


async def test_a_full_server_is_a_refusal_however_quickly_it_hangs_up(party):
    table = await party(1, sockets=1)
    for _ in range(20):
        async with refused("server_full"):
            await table.connect()
