"""The stored rooms at a glance, for whoever runs the server."""

import msgspec

from ofrenda.engine import Record
from ofrenda.room.records import Evening
from ofrenda.store.store import Store

OFFERED = "offered"
"""The setting that holds the room which the terminal last offered."""

_ROOMS = "SELECT code, touched, evening FROM rooms"


class RoomSummary(Record, frozen=True):
    code: str
    touched: float
    """When it last changed, as Unix time."""
    guests: tuple[str, ...]
    """The people's names, with the host's first."""
    waiting: str | None
    """The game that is under way."""
    family: str | None


async def room(store: Store, code: str) -> RoomSummary | None:
    rows = await store.reader.query(f"{_ROOMS} WHERE code = ?", code)
    return _summary(*rows[0]) if rows else None


async def rooms(store: Store, count: int, skip: int = 0) -> list[RoomSummary]:
    """The one that changed last comes first."""
    sql = f"{_ROOMS} ORDER BY touched DESC, code LIMIT ? OFFSET ?"
    return [_summary(*row) for row in await store.reader.query(sql, count, skip)]


def _summary(code: str, touched: float, record: bytes) -> RoomSummary:
    try:
        evening = msgspec.json.decode(record, type=Evening)
    except msgspec.DecodeError:  # one room that cannot be read must not hide the others
        return RoomSummary(code, touched, (), None, None)
    people = sorted(evening.people, key=lambda guest: guest.id != evening.host)
    waiting = next((table.game for table in evening.tables if not table.over), None)
    return RoomSummary(
        code, touched, tuple(guest.name for guest in people), waiting, evening.family
    )
