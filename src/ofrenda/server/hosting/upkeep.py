"""What a server does in the background."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import date

from ofrenda.store import Store, StoreError
from ofrenda.store.retention import overdue_rooms, retention

log = logging.getLogger(__name__)

_HOUR = 3600


async def forget_old_rooms(store: Store, keep_days: int) -> None:
    is_first = True
    while keep_days:
        with suppress(StoreError):  # the store has logged it
            due = await retention(store, keep_days)
            if count := await overdue_rooms(store, due):
                why = f"rooms unused for {keep_days} days, as --keep-days asks"
                if due.held_until <= time.time():
                    level = logging.WARNING if is_first else logging.INFO
                    log.log(level, "deleting %s: %d", why, count)
                    await store.forget_rooms(due.before)
                elif is_first:
                    day = date.fromtimestamp(due.held_until)
                    log.warning(
                        "this is a backup; only on %s will it delete %s: %d", day, why, count
                    )
            is_first = False
        await asyncio.sleep(_HOUR)
