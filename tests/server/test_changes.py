"""A client that asks for changes ends up with just what the others are sent whole."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw
from msgspec.json import decode, encode

from ofrenda.protocol.updates import Table
from ofrenda.server.sockets.changes import changes
from tests.party import raw

ITEMS = st.sampled_from([1, "a long enough word to be worth it", {"a": "x" * 40, "b": 1}, None])
VALUES = st.recursive(
    ITEMS, lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("ab"), inner)
)


def applied(old, changed):
    holder = [old]
    for path, *change in changed:
        parent, (*steps, last) = holder, (0, *path)
        for step in steps:
            parent = parent[step]
        if len(change) == 1:
            parent[last] = change[0]
        else:
            start, gone, come = change
            parent[last][start : start + gone] = come
    return holder[0]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(VALUES, max_size=6), st.integers(0, 3), st.lists(VALUES, max_size=3), VALUES)
def test_changes_make_the_new_value_from_the_old(feed, dropped, more, other):
    old = encode({"feed": feed, "other": feed[:1]})
    for new in ({"feed": feed[dropped:] + more, "other": other}, {"feed": more + feed, "other": 1}):
        sent = encode(list(changes(Raw(old), Raw(encode(new)))))
        assert applied(decode(old), decode(sent)) == new


async def test_each_step_arrives_as_changes_to_the_same_view(playing):
    guest, latest, kinds = playing.guests[1], {}, []
    async with raw(playing.server) as socket:
        hello = {"type": "hello", "version": 1, "room": playing.code, "token": guest.token}
        await socket.send(hello | {"changes": True})
        for _ in range(6):
            await playing.step()
            while latest.get("table", {}).get("step") != guest.table.step:
                update = json.loads(await socket.socket.recv())
                kinds.append(update["type"])
                if update["type"] == "changes":
                    update = applied(latest[update["to"]], update["changes"])
                latest[update["type"]] = update
            shown = decode(encode(latest["table"]), type=Table)
            assert (shown.view, shown.events) == (guest.table.view, guest.table.events)
    assert "changes" in kinds
