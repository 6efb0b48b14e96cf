"""The server's log, which no fault or visitor can flood."""

import logging
from collections import Counter, defaultdict

from ofrenda.server.hosting.allowances import Allowance


class _Repeats(logging.Filter):
    """Each line of code may warn five times at once, and then once a minute."""

    def __init__(self) -> None:
        self._allowances: dict[object, Allowance] = defaultdict(lambda: Allowance(1 / 60, 5))
        self._dropped: Counter[object] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        source = (record.pathname, record.lineno)
        if not self._allowances[source].spend():
            self._dropped[source] += 1
            return False
        if dropped := self._dropped.pop(source, 0):
            record.msg = f"{record.msg} (and {dropped} like it, left out)"
        return True


def start(level: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_Repeats())
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    logging.getLogger("ofrenda").setLevel(level.upper())
