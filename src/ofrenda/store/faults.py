"""What has gone wrong with the database. The log hears of each fault once, not at every move."""

import logging
import time

from ofrenda.store.interface import StoreError

log = logging.getLogger(__name__)

_REMINDER_SECONDS = 600


class Damaged(StoreError):
    """Waiting will not help: it needs a backup."""


class Faults:
    def __init__(self) -> None:
        self.quiet = False
        """Set by a command that reports the error itself."""
        self.damage: str | None = None
        self._logged: dict[str, float] = {}

    def note(self, error: StoreError) -> None:
        message, now = str(error), time.monotonic()
        if isinstance(error, Damaged):
            self.damage = message
        self._logged = {m: at for m, at in self._logged.items() if at > now - _REMINDER_SECONDS}
        if not self.quiet and message not in self._logged:
            self._logged[message] = now
            log.error("%s", message)

    def note_recovery(self) -> None:
        if self._logged and not self.damage:
            self._logged.clear()
            log.warning("the database works again")
