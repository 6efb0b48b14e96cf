"""Everyone who has a room open, and what passes between them without being stored."""

import secrets
from collections import deque
from typing import NamedTuple

from msgspec.json import encode
from msgspec.structs import replace

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.protocol.updates import ClaimView, Said, Update
from ofrenda.server import guests, showing
from ofrenda.server.connection import Connection
from ofrenda.store.records import Evening, Guest

_LINES_KEPT = 30
_MOST_CLAIMS = 10


class Claim(NamedTuple):
    key: str
    guest: int


class Audience:
    def __init__(self) -> None:
        self.connections: set[Connection] = set()
        self.chat: deque[Said] = deque(maxlen=_LINES_KEPT)
        self._claims: dict[int, Claim] = {}

    @property
    def keys(self) -> set[str]:
        return {connection.key for connection in self.connections}

    def leave(self, connection: Connection) -> None:
        self.connections.discard(connection)
        if connection.key not in self.keys:
            self.withdraw_claim(connection.key)

    def tell(self, update: Update, key: str | None = None) -> None:
        """Everyone, or only those who hold this key."""
        text = encode(update).decode()
        for connection in self.connections:
            if key in (None, connection.key):
                connection.send_text(text)

    def show_room(self, evening: Evening, only: Connection | None = None) -> None:
        room = showing.room(evening, self.keys)
        for connection in [only] if only else self.connections:
            guest = guests.with_key(evening, connection.key)
            claims = tuple(
                ClaimView(number, claim.guest)
                for number, claim in self._claims.items()
                if claim.key == connection.key or (guest and guest.id == evening.host)
            )
            connection.send(replace(room, you=guest.id if guest else None, claims=claims))

    def say(self, guest: Guest, text: str) -> None:
        number = self.chat[-1].number + 1 if self.chat else 1
        self.chat.append(Said(number, guest.id, guest.name, text))
        self.tell(self.chat[-1])

    def claim(self, key: str, guest: Guest) -> None:
        """Both screens show the claim's number, so the host can see who is asking."""
        self.withdraw_claim(key)
        if len(self._claims) >= _MOST_CLAIMS:
            raise IllegalMove(RoomCode.TOO_FAST)
        number = secrets.choice([n for n in range(10, 100) if n not in self._claims])
        self._claims[number] = Claim(key, guest.id)

    def withdraw_claim(self, key: str) -> None:
        self._claims = {n: claim for n, claim in self._claims.items() if claim.key != key}

    def settle_claim(self, number: int) -> Claim:
        if number not in self._claims:
            raise IllegalMove(RoomCode.NO_SUCH_CLAIM)
        return self._claims.pop(number)
