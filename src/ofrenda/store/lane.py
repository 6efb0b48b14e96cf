"""A database connection with a thread of its own, so that the server never waits for a disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from ofrenda.store.interface import Database, StoreError

T = TypeVar("T")

PATIENCE = 10.0
"""Seconds, after which a database that says nothing counts as lost."""


class Lane:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "store")

    async def run(self, job: Callable[[Database], T]) -> T:
        """A write that fails for want of an answer may have been stored all the same."""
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
            await self.run(lambda database: database.close())
        self._thread.shutdown(wait=False)
