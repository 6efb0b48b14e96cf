"""Deal a plan's games out to workers, and add up what comes back."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait

from ofrenda.lab.batch import Batch, fatal_game
from ofrenda.lab.errors import LabError, one_line
from ofrenda.lab.plan import Plan
from ofrenda.lab.results import Results
from ofrenda.lab.workers import Workers

_BATCH_SECONDS = 0.5
"""Long enough to hide the cost of handing work over, and little to lose at a Ctrl-C."""
_DEATHS = 3
"""A game that has seen this many workers die is taken to be the cause."""


def simulate(
    plan: Plan, workers: Workers, on_progress: Callable[[Batch], None] = lambda total: None
) -> Results:
    """Closes the workers. After Ctrl-C, or if the workers are lost, it gives what was finished."""
    began, total = time.perf_counter(), Batch.empty(plan)
    stopped: BaseException | None = None
    try:
        for batch in _batches(plan, workers):
            total = total.plus(batch)
            on_progress(total)
    except KeyboardInterrupt as interrupt:
        stopped = interrupt
    except LabError as error:
        stopped = error
    except CancelledError:
        stopped = LabError("the cluster's scheduler was lost")
    except Exception as error:
        stopped = LabError(f"the run broke off: {one_line(error)}")
    finally:
        seconds = time.perf_counter() - began
        workers.close()
    if stopped and not total.games:
        raise stopped
    return Results(plan, total, seconds, stopped)


class _Backlog:
    """The games that nobody is playing yet."""

    def __init__(self, games: int) -> None:
        self._fresh = range(games)
        self._again: list[range] = []
        self._deaths: Counter[int] = Counter()
        self._size = 1

    def __bool__(self) -> bool:
        return bool(self._fresh or self._again)

    def take(self, slots: int) -> range:
        if self._again:
            return self._again.pop()
        # Batches shrink towards the end, so that the workers finish together.
        size = max(1, min(self._size, len(self._fresh) // (2 * slots)))
        taken, self._fresh = self._fresh[:size], self._fresh[size:]
        return taken

    def pace(self, batch: Batch) -> None:
        fitting = batch.games * _BATCH_SECONDS / max(batch.seconds, 1e-6)
        self._size = max(1, min(2 * self._size, int(fitting)))

    def retry(self, numbers: range) -> bool:
        """By halves, so that a fatal game ends up alone. False once there is no doubt of it."""
        if half := len(numbers) // 2:
            self._again += [numbers[half:], numbers[:half]]
            return True
        self._deaths[numbers[0]] += 1
        if self._deaths[numbers[0]] == _DEATHS:
            del self._deaths[numbers[0]]
            return False
        self._again.append(numbers)
        return True


def _batches(plan: Plan, workers: Workers) -> Iterator[Batch]:
    backlog = _Backlog(plan.games)
    running: dict[Future[Batch], range] = {}
    while backlog or running:
        slots = workers.slots()
        while backlog and len(running) < slots:
            numbers = backlog.take(slots)
            running[workers.submit(plan, numbers)] = numbers
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            numbers = running.pop(future)
            if batch := _collect(future, workers):
                backlog.pace(batch)
                yield batch
            elif not backlog.retry(numbers):
                yield fatal_game(plan, numbers[0])


def _collect(future: Future[Batch], workers: Workers) -> Batch | None:
    """None if its worker died."""
    try:
        return future.result()
    except Exception as error:
        if workers.died(error):
            return None
        raise
