"""An audience sees what the TV sees, and can do nothing."""

from tests.hosting.callers import knock
from tests.party import Guest, refused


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
