"""A class of 28 at several tables, and an audience."""

import asyncio
from contextlib import suppress

from ofrenda.client import Refused
from tests.hosting.callers import knock
from tests.party import Guest, refused
from tests.store.samples import sql


async def play_on(guest, host):
    """Until their own game is over. Where nobody is awaited, the host skips."""
    own = guest.table.match
    while not any(result.match == own for result in guest.room.results):
        await guest.until(lambda: guest.table)  # it is briefly None as another takes the stage
        table = guest.table
        with suppress(Refused):
            if table.match == own and guest.is_awaited and (move := guest.choose()):
                await guest.play(move)
            elif (
                table.match == own
                and table.seat == 0
                and table.waits
                and not any(w.seats for w in table.waits)
            ):
                await host.request("skip", match=own, wait=table.waits[0].id)
        await guest.until(lambda table=table: guest.table is not table or not table.waits)


async def test_a_class_of_28_and_a_tv_finish_at_several_tables_across_a_kill(party, game):
    table = await party(0, killable=True, clock_tempo=0.05)
    for number in range(28):
        await table.arrive(f"Primo {number}")
    tv = await table.connect()
    await table.host.request("configure", game=game)
    await table.host.request("start")
    for guest in table.guests:
        await guest.until(lambda guest=guest: guest.table)
    matches = {guest.table.match for guest in table.guests}
    playing = asyncio.gather(*(play_on(guest, table.host) for guest in table.guests))
    await table.host.until(lambda: table.host.table.step > 10)
    shown = {guest.table.match: guest.table.step for guest in table.guests}
    await asyncio.to_thread(table.server.stop)
    stored = dict(sql(table.server.db, "SELECT match, max(number) FROM steps GROUP BY match"))
    await asyncio.to_thread(table.server.start)
    await playing

    assert all(stored[match] >= step for match, step in shown.items())
    await tv.until(lambda: len(tv.room.results) == len(matches))
    assert sum(len(result.seats) for result in tv.room.results) == 28


async def test_the_audiences_code_only_watches_and_hides_the_rooms_own(party):
    table = await party(4)
    await table.host.request("configure", locked=True)
    await table.host.request("chat", text="between us")
    await table.host.request("invite_audience")
    await table.start("fiesta")
    code = table.host.room.audience
    assert table.guests[1].room.audience is None
    # Even a guest's own token is nobody's there.
    async with Guest(table.server.url, code.lower(), table.host.token) as watcher:
        await watcher.until(lambda: watcher.table)
        assert (watcher.id, watcher.table.seat) == (None, None)
        assert table.code not in repr(watcher.heard) and "between us" not in repr(watcher.heard)
        for type, fields in [("join", {"name": "Troll"}), ("knock", {}), ("claim", {"guest": 1})]:
            async with refused("only_watching"):
                await watcher.request(type, **fields)
        await table.host.request("invite_audience", on=False)
        await watcher.until(lambda: watcher.outside)
    assert await knock(table.server, code) == "no_such_room"
