"""The requests that change the evening, and who may make them."""

from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.protocol import requests as asked
from ofrenda.server import guests, seats, settings
from ofrenda.store.records import Evening, Guest


def joined(evening: Evening, key: str) -> Guest:
    guest = guests.with_key(evening, key)
    if guest is None:
        raise IllegalMove(RoomCode.NOT_JOINED)
    return guest


def hosting(evening: Evening, key: str) -> Guest:
    guest = joined(evening, key)
    if guest.id != evening.host:
        raise IllegalMove(RoomCode.HOST_ONLY)
    return guest


def change(evening: Evening, key: str, request: asked.Request) -> Evening:
    match request:
        case asked.Join():
            return guests.join(evening, key, request.name)
        case asked.TakeSeat():
            return seats.take_seat(evening, joined(evening, key), request.seat)
        case asked.Rename():
            guest = _subject(evening, key, request.guest)
            # A new name could break a silence, or turn a common word into a forbidden name.
            is_seated = seats.is_playing(evening) and seats.seat_of(evening, guest) is not None
            if is_seated and joined(evening, key).id != evening.host:
                raise IllegalMove(RoomCode.GAME_IN_PROGRESS)
            return guests.rename(evening, guest, request.name)
        case asked.ChangeSkull():
            return guests.change_skull(evening, _subject(evening, key, request.guest))
        case asked.Sit():
            guest = _subject(evening, key, request.guest)
            return guests.update(evening, replace(guest, plays=request.plays))
        case asked.Remove():
            return seats.remove(evening, _subject(evening, key, request.guest))
        case asked.StandIn():
            guest = _subject(evening, key, request.guest)
            return seats.stand_in(evening, guests.person(evening, guest.id))
    hosting(evening, key)
    return _host_changes(evening, request)


def _host_changes(evening: Evening, request: asked.Request) -> Evening:
    match request:
        case asked.Configure():
            return settings.configure(evening, request)
        case asked.Order():
            return guests.order(evening, request.guests)
        case asked.AddBot():
            kinds = GAMES[evening.game].bots
            if request.kind is not None and request.kind not in kinds:
                raise IllegalMove(RoomCode.BAD_OPTIONS, reason=f"bots: {', '.join(kinds)}")
            return guests.add_bot(evening, request.kind)
        case asked.MakeHost():
            return replace(evening, host=guests.person(evening, request.guest).id, absent_host=None)
        case asked.Pause():
            return replace(evening, sitting=replace(seats.sitting(evening), paused=request.paused))
        case asked.ShowAltar():
            if request.shown and seats.is_playing(evening):
                raise IllegalMove(RoomCode.GAME_IN_PROGRESS)
            return replace(evening, altar=request.shown)
    raise TypeError(f"no handler for {type(request).__name__}")


def _subject(evening: Evening, key: str, guest_id: int) -> Guest:
    """A guest may do these things to themself, and the host to anyone."""
    if joined(evening, key).id != guest_id:
        hosting(evening, key)
    return guests.find(evening, guest_id)
