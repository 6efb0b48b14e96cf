"""The `table` messages of one table, for one change."""

import logging
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from ofrenda.engine import Seat, Wait
from ofrenda.protocol import updates as wire
from ofrenda.room.state import Advance, LiveTable, Room

log = logging.getLogger(__name__)


class TableNews:
    """What its screens share is encoded once."""

    def __init__(
        self, before: Room, match: str, live: LiveTable, advances: tuple[Advance, ...], now: float
    ) -> None:
        self._match, self._live, self._was = match, live, before.tables.get(match)
        self._has_moved = not self._was or self._was.scene is not live.scene
        self._is_news = not self._was or self._has_moved or self._was.clocks != live.clocks
        events = [event for each in advances if each.table == match for event in each.match.events]
        self._events: Any = Raw(encode(events))
        self._waits: Any = Raw(encode([self._wait(wait, now) for wait in live.scene.waits]))

    def messages(self, seat: Seat | None, was: tuple[str, Seat | None] | None) -> list[wire.Table]:
        """`was` is the table and seat that the screen was shown until now."""
        scene = self._live.scene
        earlier: Any = None
        if self._was and (was is None or was[0] != self._match):
            earlier = Raw(b"[%b]" % b",".join(events[1:-1] for events in self._was.log))
        elif was == (self._match, seat) and not self._is_news:
            return []
        try:
            view = scene.view(seat)
        except Exception:
            if self._has_moved:
                raise
            # They still get the room, where the host can end the game.
            log.exception("a %s table cannot be shown", scene.match.game.id)
            return []
        step, events, waits = scene.match.number, self._events, self._waits
        return [
            wire.Table(
                self._match, step, seat, view, events, waits, scene.talk, scene.outcome, earlier
            )
        ]

    def _wait(self, wait: Wait, now: float) -> wire.WaitView:
        clock = self._live.clocks.get(wait.id)
        left = round(max(clock.due - now, 0), 2) if clock else None
        return wire.WaitView(wait.id, wait.seats, wait.pace, left, clock.seconds if clock else None)
