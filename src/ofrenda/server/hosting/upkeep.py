"""What a server does in the background."""

import asyncio
import logging
import time

from ofrenda.server.hosting import metrics
from ofrenda.store import Store, StoreError

log = logging.getLogger(__name__)

_HOUR = 3600
_DAY = 24 * _HOUR


async def forget_old_rooms(store: Store, keep_days: int) -> None:
    while keep_days:
        try:
            if count := await store.forget_rooms(time.time() - keep_days * _DAY):
                log.info("deleted %d rooms unused for %d days", count, keep_days)
        except StoreError as error:
            log.error("cannot delete old rooms: %s", error)
        await asyncio.sleep(_HOUR)


async def measure_lag() -> None:
    while True:
        due = time.monotonic() + 0.5
        await asyncio.sleep(0.5)
        metrics.LAG.observe(max(time.monotonic() - due, 0))
