"""Servers on one PostgreSQL act as one, wherever each socket lands."""

import asyncio
import signal

import pytest

from ofrenda.client import create_room
from ofrenda.protocol.updates import Said
from tests.harness import PATIENCE, eventually
from tests.hosting.callers import call, dial, greet, knock, metric
from tests.party import Party, refused
from tests.store.samples import sql
from tools.balancer import Balancer
from tools.kills import audit, gather


async def test_guests_on_two_servers_share_a_room_its_talk_and_its_replay(
    serve_on, party, postgres
):
    first, second = serve_on(postgres), serve_on(postgres)
    table = await party(2, first)
    table.server = second
    far = await table.arrive()
    await far.request("chat", text="¿Me oyen?")
    await table.host.until(lambda: table.host.told(Said))
    async with refused("host_only"):
        await far.request("start")
    assert await knock(second, table.code, far.token, path="/listen") == "welcome"

    await table.start("fiesta")
    await table.finish()

    assert far.table.outcome == table.host.table.outcome
    replay, bearer = f"/api/replays/{far.table.match}", f"Bearer {far.token}"
    assert (await call(second, "GET", replay, Authorization=bearer)).status == 200
    await far.close()
    await table.host.until(lambda: not table.host.room.guests[2].online)


async def test_a_relayed_socket_counts_against_its_own_address_and_not_the_peers(
    serve_on, postgres
):
    first, second = serve_on(postgres, address_sockets=1), serve_on(postgres, wrong_tries_an_hour=1)
    code = await create_room(first.url)
    async with dial(first) as holder:
        await greet(holder, code)
        answers = [await knock(second, each) for each in (code, "CCCCC", code)]
    assert answers == ["welcome", "no_such_room", "too_many_tries"]


async def test_a_room_that_is_put_away_may_reopen_on_another_server(serve_on, postgres):
    first, second = serve_on(postgres, idle=0.1), serve_on(postgres)
    await knock(first, code := await create_room(first.url))
    await eventually(lambda: sql(postgres, "SELECT server FROM rooms") == [(None,)])
    assert await knock(second, code) == "welcome"
    assert second.room(code)


async def test_a_server_that_stops_hands_its_rooms_over_at_once(serve_on, postgres):
    first, second = serve_on(postgres), serve_on(postgres)
    await knock(first, code := await create_room(first.url))
    first.stop()
    assert await knock(second, code) == "welcome"


@pytest.fixture
async def pair(command, postgres):
    return [await command(postgres), await command(postgres)]


async def all_play_on(parties):
    for party in parties:
        await party.plays_on(10)


async def test_a_rolling_restart_and_then_a_kill_end_no_game(pair, postgres, stack):
    balancer = await stack.enter_async_context(Balancer(pair))
    parties = await gather([balancer.url] * 3, 3, stack)
    for server in pair:
        await server.stop()
        await all_play_on(parties)
        await server.start()
    assert await metric(pair[0], "ofrenda_rooms") == 3
    pair[0].kill()
    await all_play_on(parties)
    assert (found := await audit(postgres, parties)).is_clean, found


async def test_a_server_that_was_frozen_overwrites_nothing_and_rejoins(pair, postgres, stack):
    frozen, other = pair
    table = Party(frozen, await create_room(frozen.url))
    stack.push_async_callback(table.close)
    stranded = await table.arrive()
    table.server = other
    await table.arrive(), await table.arrive()
    await table.start("fiesta")
    socket = await stack.enter_async_context(dial(frozen))
    await greet(socket, table.code, stranded.token)

    frozen.process.send_signal(signal.SIGSTOP)
    await socket.send(f'{{"type": "end", "id": "stale", "match": "{stranded.table.match}"}}')
    for guest in table.guests[1:]:
        await asyncio.wait_for(guest.play(guest.choose()), PATIENCE)
    frozen.process.send_signal(signal.SIGCONT)

    await stranded.until(lambda: stranded.table and stranded.table.step == 2)
    await stranded.play(stranded.choose())
    assert sql(postgres, "SELECT seat FROM steps ORDER BY number") == [(None,), (1,), (2,), (0,)]
    assert await metric(frozen, "ofrenda_relayed_sockets") == 1
