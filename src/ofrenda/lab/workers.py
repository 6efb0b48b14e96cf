"""Who plays the batches: this process, or several on this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Protocol

from ofrenda.lab.batch import Batch, play_batch
from ofrenda.lab.plan import Plan


class Workers(Protocol):
    def slots(self) -> int:
        """How many batches to have under way at once."""

    def submit(self, plan: Plan, numbers: range) -> Future[Batch]: ...

    def died(self, error: BaseException) -> bool:
        """Whether this error means that a batch's worker is gone."""

    def close(self) -> None: ...


class ThisProcess:
    def slots(self) -> int:
        return 1

    def submit(self, plan: Plan, numbers: range) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(plan, numbers))
        return future

    def died(self, error: BaseException) -> bool:
        return False

    def close(self) -> None:
        pass


class Processes:
    """Each worker is a pool of one, since a death breaks its whole pool."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._work: dict[ProcessPoolExecutor, Future[Batch]] = {}
        self._earlier_children = set(multiprocessing.active_children())

    def slots(self) -> int:
        return self._jobs

    def submit(self, plan: Plan, numbers: range) -> Future[Batch]:
        for pool in [pool for pool, future in self._work.items() if future.done()]:
            try:
                self._work[pool] = pool.submit(play_batch, plan, numbers)
                return self._work[pool]
            except BrokenProcessPool:
                del self._work[pool]
                pool.shutdown()
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin)
        with _interrupts_held():
            self._work[pool] = pool.submit(play_batch, plan, numbers)
        return self._work[pool]

    def died(self, error: BaseException) -> bool:
        return isinstance(error, BrokenProcessPool)

    def close(self) -> None:
        for worker in set(multiprocessing.active_children()) - self._earlier_children:
            worker.kill()
        for pool in self._work:
            pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new worker inherits the mask, and so is deaf to Ctrl-C even while it is starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
