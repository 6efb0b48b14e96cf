"""When rooms are old enough to delete. A backup that was just put back keeps them all a while."""

import time
from typing import NamedTuple

from ofrenda.store.interface import Query
from ofrenda.store.store import Store

_DAY = 24 * 3600
_DAYS_AFTER_A_RESTORE = 7


class Retention(NamedTuple):
    before: float
    """Rooms that last changed before this Unix time are overdue."""
    held_until: float
    """None is deleted until this one."""

    def deletes(self, touched: float) -> bool:
        return touched < self.before and self.held_until <= time.time()


async def retention(store: Store, keep_days: int) -> Retention:
    restored = float(await store.setting("restored") or 0)
    before = time.time() - keep_days * _DAY if keep_days else 0
    return Retention(before, restored + min(keep_days, _DAYS_AFTER_A_RESTORE) * _DAY)


async def overdue_rooms(store: Store, due: Retention) -> int:
    rows = await store.reader.query("SELECT count(*) FROM rooms WHERE touched < ?", due.before)
    return int(rows[0][0])


def note_restore(query: Query) -> None:
    # An owner's link that was replaced since the backup must not come back with it.
    query("DELETE FROM settings WHERE name IN ('restored', 'owner')", ())
    query("INSERT INTO settings VALUES ('restored', ?)", (str(time.time()),))
