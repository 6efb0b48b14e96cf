import asyncio

import msgspec

from ofrenda.catalog import GAMES
from ofrenda.client import Refused
from tests.party import raw, refused


def play(guest, request_id):
    move = msgspec.to_builtins(guest.choose())
    return {"type": "play", "id": request_id, "match": guest.table.match, "move": move}


async def test_a_move_sent_again_counts_once_even_across_a_killed_server(party, game):
    table = await party(4, killable=True, clock_tempo=1000)
    await table.start(game)
    await table.play_until(lambda: table.awaited)
    mover = table.awaited
    step, message = mover.table.step, play(mover, "only-once")
    for restart in (False, False, True):
        if restart:
            await asyncio.to_thread(table.server.restart)
        async with raw(table.server, table.code, mover.token) as socket:
            assert (await socket.send(message))["type"] == "ok"
    await mover.sync()
    assert mover.table.step == step + 1
    await table.step()


async def test_a_request_to_the_room_sent_again_counts_once_even_across_a_restart(party):
    table = await party(1)
    for _ in range(2):
        async with raw(table.server, table.code, table.host.token) as socket:
            assert (await socket.send({"type": "add_bot", "id": "one-bot"}))["type"] == "ok"
        await asyncio.to_thread(table.server.restart)
    await table.host.sync()
    assert len(table.host.room.guests) == 2


async def test_seats_that_act_in_the_same_instant_all_count(party, game):
    table = await party(4, clock_tempo=1000)
    # No Hablan awaits several seats only before a Body swap, with the expansion.
    await table.start(game, **{"no-hablan": {"expansion": True}}.get(game, {}))
    await table.play_until(lambda: sum(guest.is_awaited for guest in table.guests) > 2)
    movers = [guest for guest in table.guests if guest.is_awaited]
    step, [wait, *_] = table.host.table.step, table.host.table.waits
    moves = [guest.play(guest.choose(), wait.id) for guest in movers]
    replies = await asyncio.gather(*moves, return_exceptions=True)
    await table.settle()
    counted = replies.count(None)
    assert table.host.table.step == step + counted
    # Only the rules may turn one down: an answer that closes its window, for one.
    assert counted == len(movers) or wait not in table.host.table.waits


async def test_a_clock_or_a_skip_for_a_wait_that_has_closed_does_nothing(playing):
    host = playing.host
    [wait, *_] = host.table.waits
    await host.skip()
    step = host.table.step
    async with refused("too_late"):
        await host.request("skip", match=host.table.match, wait=wait.id)
    assert host.table.step == step


async def test_a_second_tap_does_not_answer_the_next_question(playing):
    mover = playing.awaited
    wait = next(wait for wait in mover.table.waits if mover.table.seat in wait.seats)
    move = mover.choose()
    await playing.host.request("skip", match=mover.table.match, wait=wait.id)
    async with refused("too_late"):
        await mover.play(move, wait.id)


async def test_timers_are_off_until_the_host_wants_them_and_can_be_lengthened(party):
    table = await party(4)
    await table.start("fiesta")
    seconds = [table.host.table.waits[0].seconds]
    for timers in (1, 3, 0):
        await table.host.request("configure", timers=timers)
        seconds.append(table.host.table.waits[0].seconds)
    assert seconds == [None, 60, 180, None]


async def test_with_timers_on_a_table_that_does_nothing_still_moves(party, game):
    table = await party(4, clock_tempo=0.0005)
    await table.host.request("configure", timers=1)
    await table.start(game)
    await table.host.until(lambda: table.host.table.step >= 5)


async def test_a_pause_stops_clocks_bots_and_moves(party, game):
    table = await party(3, clock_tempo=1000, bot_tempo=1000)
    await table.host.request("configure", timers=1)
    await table.start(game, bots=1)
    await table.play_until(lambda: table.awaited)
    await table.host.request("pause", paused=True)
    assert {wait.left for wait in table.host.table.waits} == {None}
    async with refused("paused"):
        await table.awaited.play(table.awaited.choose())
    await table.host.request("pause", paused=False)
    assert any(wait.left for wait in table.host.table.waits)
    await table.awaited.play(table.awaited.choose())


async def test_after_a_restart_every_clock_starts_from_the_top(party):
    table = await party(3)
    await table.host.request("configure", timers=1)
    await table.start("fiesta")
    await table.close()
    await asyncio.to_thread(table.server.restart)
    back = await table.connect(table.host.token)
    await back.until(lambda: back.table)
    [wait] = back.table.waits
    assert wait.left > wait.seconds - 1


async def test_no_frame_or_error_holds_the_seed_or_anyone_elses_token(playing):
    tv = await playing.connect()
    for guest in playing.guests:
        try:
            await guest.play(playing.awaited.choose() if playing.awaited else {})
        except Refused:
            continue
    evening = playing.server.room(playing.code).room.evening
    for guest in (*playing.guests, tv):
        frames = msgspec.json.encode(guest.heard).decode()
        others = [other.token for other in playing.guests if other is not guest]
        for secret in (evening.tables[0].seed, *others, *(each.key for each in evening.guests)):
            assert secret not in frames
    assert playing.host.token.encode() not in b"".join(
        file.read_bytes() for file in playing.server.db.parent.iterdir()
    )


async def test_no_card_comes_twice_in_an_evening(party, game):
    table = await party(4, clock_tempo=1000)
    rules, shown = GAMES[game].rules, []
    for _ in range(5):
        await table.start(game)
        for _ in range(12):
            await table.step()
        shown += rules.seen(
            table.server.room(table.code).room.tables[table.host.table.match].scene.match.state
        )
        await table.host.request("end", match=table.host.table.match)
    assert len(shown) == len(set(shown))
    assert shown or GAMES[game].deck is None
