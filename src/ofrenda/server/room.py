"""A room in memory. One thing happens in it at a time, and is stored before it is shown."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec import Raw
from msgspec.json import decode
from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import Match, Seat
from ofrenda.server import guests, seats
from ofrenda.server.alarm import Alarm
from ofrenda.server.audience import Audience
from ofrenda.server.bots import Bots
from ofrenda.server.changes import Change, settle
from ofrenda.server.clocks import Clocks
from ofrenda.server.config import Config
from ofrenda.server.connection import Connection
from ofrenda.server.hosting import metrics
from ofrenda.server.receipts import Receipts
from ofrenda.server.showing import Scene
from ofrenda.store import Commit, Conflict, Store, StoredRoom, StoreError
from ofrenda.store.records import Evening

log = logging.getLogger(__name__)

_EVENTS_KEPT = 40


class Room:
    def __init__(self, stored: StoredRoom, store: Store, config: Config) -> None:
        self.version, self.evening = stored
        self.store = store
        self.turn = asyncio.Lock()
        self.audience = Audience()
        self.receipts = Receipts(self.evening.handled)
        self.scene: Scene | None = None
        self.closed = False
        self.watchers: list[Callable[[], None]] = []
        """Called after every stored change."""
        self._config = config
        self._events: deque[Any] = deque(maxlen=_EVENTS_KEPT)
        self._clocks = Clocks(config.clock_tempo)
        self._bots = Bots(config.bot_tempo)
        self._seats: dict[str, Seat | None] = {}
        self._anyone_here = False
        self._host_due: float | None = None
        self._alarm = Alarm(self._wake)

    @classmethod
    async def resume(cls, stored: StoredRoom, store: Store, config: Config) -> "Room":
        room = cls(stored, store, config)
        if sitting := stored.evening.sitting:
            game = GAMES[sitting.game]
            steps = await store.last_steps(sitting.match, _EVENTS_KEPT)
            state = decode(steps[-1].state, type=game.state)
            room.scene = Scene(sitting.match, Match(game, sitting.seed, steps[-1].number, state))
            for step in steps:
                room._events.extend(event.copy() for event in decode(step.events, type=list[Raw]))
            for receipt in await store.requests(sitting.match):
                room.receipts.add(receipt)
        room._take_seats()
        return room

    @property
    def match(self) -> Match | None:
        return self.scene.match if self.scene else None

    @property
    def is_paused(self) -> bool:
        return self.evening.sitting is not None and self.evening.sitting.paused

    def seat_of(self, key: str) -> Seat | None:
        return self._seats.get(key)

    def enter(self, connection: Connection) -> None:
        arriving = connection.key in self._seats and connection.key not in self.audience.keys
        self.audience.connections.add(connection)
        clocks_before = self._clocks.next_due()
        self._count_heads()
        self._keep_time()
        self.audience.show_room(self.evening, only=None if arriving else connection)
        try:
            self._show_table([connection], earlier=tuple(self._events))
        except Exception:
            # They still get the room, where the host can end the game.
            log.exception("room %s cannot show its table", self.evening.code)
            return
        if self._clocks.next_due() != clocks_before:
            self._show_table([c for c in self.audience.connections if c is not connection])
        for line in self.audience.chat:
            connection.send(line)

    def leave(self, connection: Connection) -> None:
        self.audience.leave(connection)
        if not self.closed and connection.key not in self.audience.keys:
            self._count_heads()
            self._keep_time()
            self.audience.show_room(self.evening)

    def close(self) -> None:
        """Whoever is still here reconnects, and gets the room afresh from the store."""
        self.closed = True
        self._alarm.stop()
        for connection in self.audience.connections:
            connection.close()

    async def hear(self, speaker: Seat | None, phrase: str, candidates: tuple[Seat, ...]) -> None:
        """For a game that listens: someone at the table has said this aloud."""
        async with self.turn:
            match = None if self.is_paused else self.match
            if match and (after := match.hear(speaker, phrase, candidates)):
                await self.apply(Change(self.evening, after))

    async def apply(self, change: Change, receipt: str | None = None) -> None:
        """The caller holds `turn`. If this raises, nothing has changed."""
        before = self.evening
        evening, match, events, commit = settle(before, self.version, self.match, change, receipt)
        scene = self.scene if match else None
        if match and commit.steps:
            scene = Scene(seats.sitting(evening).match, match)
            # A step that cannot be shown must not be stored, or the room would never recover.
            for seat in self._watched_seats(evening):
                scene.view(seat)
        await self._commit(commit)
        if match:
            metrics.steps_of(match.game.id).inc(len(commit.steps))
        self._alarm.mended()
        self.version, self.evening, self.scene = self.version + 1, evening, scene
        if match is None or (commit.steps and match.number == 0):
            self._events.clear()
            self._clocks.stop()
            self._bots.stop()
        self._events.extend(events)
        if evening is before:
            self._keep_time()
        else:
            new_bots = self._take_seats()
            self._count_heads()
            self._keep_time(at_once=new_bots if match and match.number else ())
            self.audience.show_room(evening)
            _log_match(evening.code, match, commit)
        self._show_table(self.audience.connections, events)
        for watcher in self.watchers:
            watcher()

    async def _commit(self, commit: Commit) -> None:
        began = time.monotonic()
        try:
            if self.closed:
                raise Conflict(f"room {commit.code} is closed")
            await self.store.commit(commit)
        except Conflict:
            self.close()
            raise
        except StoreError:
            # Nobody must run out of time while their moves are being refused.
            if self._clocks.next_due():
                self._clocks.stop()
                self._keep_time()
                self._show_table(self.audience.connections)
            raise
        metrics.COMMITS.observe(time.monotonic() - began)

    def _watched_seats(self, evening: Evening) -> Iterable[Seat | None]:
        if evening is self.evening:
            return [self._seats.get(connection.key) for connection in self.audience.connections]
        return [*range(len(seats.sitting(evening).chairs)), None]

    def _take_seats(self) -> set[Seat]:
        evening = self.evening
        self._seats = {g.key: seats.seat_of(evening, g) for g in evening.guests if g.key}
        return self._bots.seat(evening)

    def _show_table(
        self,
        connections: Collection[Connection],
        events: tuple[Any, ...] = (),
        earlier: tuple[Any, ...] | None = None,
    ) -> None:
        if self.scene:
            now = time.monotonic()
            waits = [self._clocks.show(wait, now) for wait in self.scene.waits]
            seated = [self._seats.get(connection.key) for connection in connections]
            tables = self.scene.tables(seated, waits, events, earlier)
            for connection, table in zip(connections, tables, strict=True):
                connection.send(table)

    # What happens without anyone asking: clocks run out, bots move, an absent host is replaced.

    def _count_heads(self) -> None:
        """Whenever the guests change, or who of them is here."""
        here, now = self.audience.keys, time.monotonic()
        self._anyone_here = not here.isdisjoint(self._seats)
        heir = guests.heir(self.evening, here)
        if heir is None:
            self._host_due = None
        elif heir.id == self.evening.absent_host:
            self._host_due = now
        elif self._host_due is None:
            self._host_due = now + self._config.host_patience

    def _keep_time(self, at_once: Collection[Seat] = ()) -> None:
        if self.scene and self.scene.waits and self._anyone_here and not self.is_paused:
            now = time.monotonic()
            self._clocks.follow(self.scene.waits, self.evening.timers, now)
            self._bots.think(self.scene.match, now, at_once)
        else:
            self._clocks.stop()
            self._bots.stop()
        self._alarm.set(self._next_due())

    def _next_due(self) -> float | None:
        dues = [due[0] for due in (self._clocks.next_due(), self._bots.next_due()) if due]
        if self._host_due is not None:
            dues.append(self._host_due)
        return min(dues) if dues else None

    async def _wake(self) -> None:
        async with self.turn:
            try:
                if not self.closed and (change := self._what_is_due(time.monotonic())):
                    await self.apply(change)
                else:
                    self._alarm.set(self._next_due())
                return
            except StoreError as error:
                log.error("room %s cannot store: %s", self.evening.code, error)
                self._alarm.snooze(longest=2)
            except Exception:
                log.exception("room %s cannot move on", self.evening.code)
                self._alarm.snooze(longest=300)
            metrics.FAULTS.inc()
            self._keep_time()

    def _what_is_due(self, now: float) -> Change | None:
        evening, match = self.evening, self.match
        heir = guests.heir(evening, self.audience.keys)
        if heir and self._host_due is not None and self._host_due <= now:
            absent = None if heir.id == evening.absent_host else evening.absent_host or evening.host
            return Change(replace(evening, host=heir.id, absent_host=absent))
        bot, clock = self._bots.next_due(), self._clocks.next_due()
        if match and bot and bot[0] <= now and not (clock and clock[0] < bot[0]):
            move = self._bots.take(match, bot[1])
            return Change(evening, match.play(bot[1], move), bot[1], move) if move else None
        if match and clock and clock[0] <= now:
            return Change(evening, (match.expire if evening.timers else match.excuse)(clock[1]))
        return None


def _log_match(code: str, match: Match | None, commit: Commit) -> None:
    if match and commit.finished:
        log.info("room %s finished %s in %d steps", code, match.game.id, match.number)
    elif match and commit.steps and match.number == 0:
        log.info("room %s began %s", code, match.game.id)
