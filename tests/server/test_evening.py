"""Game after game, the scoreboard, and replays."""

import asyncio
import json
import urllib.error
import urllib.request
from functools import reduce

import pytest

from ofrenda.protocol.updates import Table
from tests.party import refused


async def fetch(server, path, token):
    def get():
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = urllib.request.Request(f"{server.url}/{path}", headers=headers)
        with urllib.request.urlopen(request) as response:
            return response.read()

    return await asyncio.to_thread(get)


def unrolled(replay):
    holder = [None]
    for frame in replay["frames"]:
        for path, value in frame["changes"]:
            *parents, last = [0, *path]
            reduce(lambda node, key: node[key], parents, holder)[last] = value
        yield json.loads(json.dumps(holder[0]))


async def test_the_same_seats_play_again_and_each_result_is_kept(party):
    table = await party(3)
    for _ in range(2):
        await table.start("fiesta", bots=not table.host.room.results)
        async with refused("game_in_progress"):
            await table.host.request("show_altar", shown=True)
        await table.finish()
    await table.host.request("show_altar", shown=True)
    first, second = table.host.room.results
    assert first.seats == second.seats
    assert second.outcome == table.host.table.outcome
    assert table.host.room.altar


async def test_a_game_that_the_host_ends_counts_for_nothing(playing):
    await playing.host.request("end", match=playing.host.table.match)
    assert (playing.host.room.playing, playing.host.room.results) == (None, ())
    await playing.start()


async def test_a_replay_holds_just_what_each_seat_was_shown(party, game):
    table = await party(3, clock_tempo=1000)
    await table.start(game)
    path = f"api/replays/{table.host.table.match}"
    with pytest.raises(urllib.error.HTTPError, match="404"):
        await fetch(table.server, path, table.host.token)
    await table.finish()

    text = await fetch(table.server, path, table.host.token)

    views = list(unrolled(json.loads(text)))
    assert len(views) == table.host.table.step + 1
    for guest in table.guests:
        assert all(views[each.step][each.seat] == each.view for each in guest.told(Table))
    assert table.server.room(table.code).room.evening.tables[0].seed.encode() not in text
