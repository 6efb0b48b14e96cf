"""A database connection with a thread of its own, so that the server never waits for a disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from ofrenda.store.faults import Faults
from ofrenda.store.interface import Conflict, Database, StoreError

T = TypeVar("T")

PATIENCE = 10.0
"""Seconds, after which a database that says nothing counts as lost."""


class Connection:
    def __init__(self, database: Database, faults: Faults) -> None:
        self._database = database
        self._faults = faults
        self._has_failed = False
        self._thread = ThreadPoolExecutor(1, "store")

    async def run(self, job: Callable[[Database], T]) -> T:
        """A write that fails for want of an answer may have been stored all the same."""
        try:
            result = await self._run(job)
        except StoreError as error:
            if not isinstance(error, Conflict):
                self._has_failed = True
                self._faults.note(error)
            raise
        if self._has_failed:
            self._has_failed = False
            self._faults.note_recovery()
        return result

    async def _run(self, job: Callable[[Database], T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(PATIENCE):
                return await loop.run_in_executor(self._thread, job, self._database)
        except TimeoutError:
            raise StoreError(f"the database gave no answer in {PATIENCE:g} s") from None

    async def query(self, sql: str, *values: object) -> list[Any]:
        return await self.run(lambda database: database.query(sql, values))

    async def close(self) -> None:
        with suppress(StoreError):
            await self._run(lambda database: database.close())
        self._thread.shutdown(wait=False)
