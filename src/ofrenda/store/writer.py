"""One thread owns the SQLite connection, and syncs the disk once for all the work in hand."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

from ofrenda.store.interface import Conflict, StoreError

T = TypeVar("T")
Job: TypeAlias = Callable[[sqlite3.Connection], T]
"""May raise Conflict, but only before it has written anything."""


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def run(self, job: Job[T]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((job, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return await done

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self._db.close()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            group, self._queue = self._queue, []
            results = await loop.run_in_executor(self._thread, self._commit, [j for j, _ in group])
            for (_, done), result in zip(group, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, StoreError):
                    done.set_exception(result)
                else:
                    done.set_result(result)
        self._draining = None

    def _commit(self, jobs: list[Job[Any]]) -> list[Any]:
        try:
            self._db.execute("BEGIN")
            results = [self._attempt(job) for job in jobs]
            self._db.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._db.execute("ROLLBACK")
            if len(jobs) == 1:
                return [StoreError(str(error))]
            # One bad job must not fail the others.
            return [self._commit([job])[0] for job in jobs]
        return results

    def _attempt(self, job: Job[Any]) -> Any:
        try:
            return job(self._db)
        except Conflict as conflict:
            return conflict
