"""Which room the terminal offers, and which others it mentions."""

from typing import NamedTuple

from ofrenda.server.rooms.registry import open_room
from ofrenda.store import Store, directory
from ofrenda.store.directory import RoomSummary
from ofrenda.store.retention import retention

_OFFERED = "offered"
_SEARCHED = 200


class Rooms(NamedTuple):
    tonight: RoomSummary
    earlier: list[RoomSummary]
    """Those that anyone joined, the latest first."""


async def rooms(store: Store, keep_days: int, afresh: bool) -> Rooms:
    """The room that was offered last time, since that is the code which everyone has."""
    due = await retention(store, keep_days)
    latest = await directory.rooms(store, _SEARCHED)
    used = [room for room in latest if room.guests and not due.deletes(room.touched)]
    if code := await store.setting(_OFFERED):
        offered = await directory.room(store, code)
    else:  # an earlier release kept no note of it
        offered = min(used, key=lambda room: room.waiting is None, default=None)
    if afresh or offered is None or due.deletes(offered.touched):
        code = await open_room(store, family=offered.family if offered else None)
        offered = await directory.room(store, code)
        assert offered
    await store.set_setting(_OFFERED, offered.code)
    return Rooms(offered, [room for room in used if room.code != offered.code])
