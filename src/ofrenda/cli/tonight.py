"""Which room the terminal offers, and which others it mentions."""

import time
from typing import NamedTuple

from ofrenda.server.rooms.registry import open_room
from ofrenda.store import Store, directory
from ofrenda.store.directory import RoomSummary
from ofrenda.store.retention import retention

_SEARCHED = 200
_A_SEASON = 60 * 24 * 3600


class Rooms(NamedTuple):
    tonight: RoomSummary
    earlier: list[RoomSummary]
    """Those that anyone joined, the latest first."""


async def rooms(store: Store, keep_days: int, afresh: bool) -> Rooms:
    """The room that was offered last time, since that is the code which everyone has."""
    due = await retention(store, keep_days)
    latest = await directory.rooms(store, _SEARCHED)
    used = [room for room in latest if room.guests and not due.deletes(room.touched)]
    if code := await store.setting(directory.OFFERED):
        offered = await directory.room(store, code)
    else:  # an earlier release kept no note of it
        offered = min(used, key=lambda room: room.waiting is None, default=None)
    if afresh or offered is None or _is_last_years(offered) or due.deletes(offered.touched):
        code = await open_room(store, family=offered.family if offered else None)
        offered = await directory.room(store, code)
        assert offered
    await store.set_setting(directory.OFFERED, offered.code)
    return Rooms(offered, [room for room in used if room.code != offered.code])


def _is_last_years(room: RoomSummary) -> bool:
    """Its altar goes on to a new room, where no relative's name is held by an old phone."""
    return bool(room.family) and not room.waiting and room.touched < time.time() - _A_SEASON
