"""Workers on someone's Dask cluster."""

import logging
from concurrent.futures import Future

from distributed import Client, KilledWorker

from ofrenda.lab.batch import Batch, play_batch
from ofrenda.lab.errors import LabError, one_line
from ofrenda.lab.plan import Plan

CONNECT_SECONDS = 5


class Cluster:
    def __init__(self, address: str) -> None:
        # We say in one line that a scheduler is gone; Dask would add tracebacks of its own.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise LabError(f"no Dask scheduler at {address} ({one_line(error)})") from error
        self._executor = self._client.get_executor(pure=False)

    def threads(self) -> int:
        return sum(self._client.nthreads().values())

    def slots(self) -> int:
        """Two a thread, to hide the network. Workers may come and go during a run."""
        return 2 * max(1, self.threads())

    def submit(self, plan: Plan, numbers: range) -> Future[Batch]:
        future: Future[Batch] = self._executor.submit(_play, _Parcel(plan, numbers))
        return future

    def died(self, error: BaseException) -> bool:
        return isinstance(error, KilledWorker)

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._client.close()


class _Parcel:
    """Keeps Dask from searching a plan's tuples and dictionaries for tasks."""

    def __init__(self, plan: Plan, numbers: range) -> None:
        self.plan, self.numbers = plan, numbers


def _play(parcel: _Parcel) -> Batch:
    return play_batch(parcel.plan, parcel.numbers)
