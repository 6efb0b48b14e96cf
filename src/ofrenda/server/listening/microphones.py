"""One room's microphones: whose are on, and whether their tables want to hear them."""

import time
from dataclasses import dataclass
from typing import Literal

from msgspec.json import encode

from ofrenda.engine import Seat
from ofrenda.room import seats
from ofrenda.room.records import Table
from ofrenda.server.listening.messages import Behind, Ears
from ofrenda.server.rooms.live import LiveRoom, Socket
from ofrenda.speech import Listener, Seating

_SILENT_AFTER = 3.0  # seconds without sound, as from a phone that has locked
_NOTICE_EVERY = 10.0


@dataclass(eq=False)
class Phone:
    key: str
    socket: Socket
    on: bool = False
    place: tuple[str, Seat] | None = None
    """Its match and seat, set only while its sound is wanted."""
    last_sound: float = 0
    shown: Ears | None = None

    @property
    def is_live(self) -> bool:
        stalled = self.place is not None and time.monotonic() - self.last_sound > _SILENT_AFTER
        return self.on and not stalled


class Microphones:
    def __init__(self, live: LiveRoom, listener: Listener | None) -> None:
        self.phones: list[Phone] = []
        self.seatings: dict[str, Seating] = {}
        """By match, so that one game's words never reach another."""
        self._live, self._listener = live, listener
        self._next_notice = 0.0

    def switch(self, phone: Phone, on: bool) -> None:
        for other in self.phones:
            if on and other.key == phone.key:
                other.on = False
        phone.on = on
        self.refresh()

    def feed(self, phone: Phone, pcm: bytes) -> None:
        was_live, phone.last_sound = phone.is_live, time.monotonic()
        if phone.is_live != was_live:
            self.refresh()
        if self._listener and phone.place:
            self._listener.feed(*phone.place, pcm)

    def fell_behind(self) -> None:
        if (now := time.monotonic()) >= self._next_notice:
            self._next_notice = now + _NOTICE_EVERY
            for phone in self.phones:
                phone.socket.write(encode(Behind()))

    def refresh(self) -> None:
        """Bring the recogniser and every phone up to date with the room."""
        room = self._live.room
        people = {table.match: self._people(table) for table in room.evening.tables}
        for phone in self.phones:
            if phone.place is None:
                phone.last_sound = time.monotonic()
            guest = room.evening.guest_with(phone.key)
            place = seats.playing_at(room.evening, guest) if guest and phone.on else None
            is_wanted = place and place[1] in people[place[0].match]
            phone.place = (place[0].match, place[1]) if place and is_wanted else None
            if self._live.closed or not room.is_let_in(phone.key):
                phone.socket.hang_up()
        self._arrange(people)
        self._show()

    def _people(self, table: Table) -> tuple[Seat, ...]:
        """The seats to listen to: none, unless something that they say could matter."""
        room = self._live.room
        live = room.tables.get(table.match)
        if self._referee() != "ready" or self._live.closed or table.paused or live is None:
            return ()
        match = live.scene.match
        if not match.game.hearing or not match.game.hearing.listening_for(match.state):
            return ()
        return tuple(n for n, p in enumerate(seats.players(room.evening, table)) if not p.bot)

    def _arrange(self, people: dict[str, tuple[Seat, ...]]) -> None:
        ended = [Seating(match) for match in self.seatings if match not in people]
        heard = sorted(phone.place for phone in self.phones if phone.place and phone.is_live)
        self.seatings = {
            t.match: Seating(
                t.match, t.language, people[t.match], tuple(s for m, s in heard if m == t.match)
            )
            for t in self._live.room.evening.tables
        }
        if self._listener:
            for seating in (*ended, *self.seatings.values()):
                self._listener.arrange(seating)

    def _show(self) -> None:
        keys = {phone.key for phone in self.phones if phone.is_live}
        guests = self._live.room.evening.guests
        live = tuple(guest.id for guest in guests if guest.key in keys or guest.borrower in keys)
        for phone in self.phones:
            ears = Ears(self._referee(), phone.place is not None, live, phone.on)
            if ears != phone.shown:
                phone.shown = ears
                phone.socket.write(encode(ears))

    def _referee(self) -> Literal["absent", "starting", "ready"]:
        if self._listener is None:
            return "absent"
        return "ready" if self._listener.up else "starting"
