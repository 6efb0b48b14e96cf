"""One room's microphones: whose are on, and whether its game wants to hear them."""

import time
from dataclasses import dataclass
from typing import Literal

from msgspec.json import encode

from ofrenda.engine import Seat
from ofrenda.server import seats
from ofrenda.server.connection import Connection
from ofrenda.server.listening_messages import Behind, Ears
from ofrenda.server.room import Room
from ofrenda.speech import Listener, Seating

_SILENT_AFTER = 3.0  # seconds without sound, as from a phone that has locked
_NOTICE_EVERY = 10.0


@dataclass(eq=False)
class Phone:
    connection: Connection
    on: bool = False
    seat: Seat | None = None
    """Set only while its sound is wanted."""
    last_sound: float = 0
    shown: Ears | None = None

    @property
    def is_live(self) -> bool:
        stalled = self.seat is not None and time.monotonic() - self.last_sound > _SILENT_AFTER
        return self.on and not stalled


class Microphones:
    def __init__(self, room: Room, listener: Listener | None) -> None:
        self.room = room
        self.phones: list[Phone] = []
        self.seating = Seating("")
        """Named after the match, so that one game's last words never reach the next."""
        self._listener = listener
        self._next_notice = 0.0

    def switch(self, phone: Phone, on: bool) -> None:
        for other in self.phones:
            if on and other.connection.key == phone.connection.key:
                other.on = False
        phone.on = on
        self.refresh()

    def feed(self, phone: Phone, pcm: bytes) -> None:
        was_live, phone.last_sound = phone.is_live, time.monotonic()
        if phone.is_live != was_live:
            self.refresh()
        if self._listener and phone.seat is not None:
            self._listener.feed(self.seating.room, phone.seat, pcm)

    def fell_behind(self) -> None:
        if (now := time.monotonic()) >= self._next_notice:
            self._next_notice = now + _NOTICE_EVERY
            for phone in self.phones:
                phone.connection.send_text(encode(Behind()).decode())

    def refresh(self) -> None:
        """Bring the recogniser and every phone up to date with the room."""
        people = self._people()
        for phone in self.phones:
            seat = self.room.seat_of(phone.connection.key)
            if phone.seat is None:
                phone.last_sound = time.monotonic()
            phone.seat = seat if phone.on and seat in people else None
            if self.room.closed:
                phone.connection.close()
        self._arrange(people)
        self._show()

    def _people(self) -> tuple[Seat, ...]:
        """The seats to listen to: none, unless something that they say could matter."""
        room, match = self.room, self.room.match
        if self._referee() != "ready" or room.closed or room.is_paused or match is None:
            return ()
        if not match.game.hearing or not match.game.hearing.listening_for(match.state):
            return ()
        return tuple(n for n, player in enumerate(seats.players(room.evening)) if not player.bot)

    def _arrange(self, people: tuple[Seat, ...]) -> None:
        before, sitting = self.seating, self.room.evening.sitting
        live = tuple(sorted(p.seat for p in self.phones if p.seat is not None and p.is_live))
        self.seating = (
            Seating(sitting.match, sitting.language, people, live) if sitting else Seating("")
        )
        if self._listener:
            if before.room != self.seating.room:
                self._listener.arrange(Seating(before.room))
            self._listener.arrange(self.seating)

    def _show(self) -> None:
        keys = {phone.connection.key for phone in self.phones if phone.is_live}
        live = tuple(guest.id for guest in self.room.evening.guests if guest.key in keys)
        for phone in self.phones:
            ears = Ears(self._referee(), phone.seat is not None, live, phone.on)
            if ears != phone.shown:
                phone.shown = ears
                phone.connection.send_text(encode(ears).decode())

    def _referee(self) -> Literal["absent", "starting", "ready"]:
        if self._listener is None:
            return "absent"
        return "ready" if self._listener.up else "starting"
