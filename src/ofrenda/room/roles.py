"""Who may do what. The host owns the room. While she is away a deputy leads, and can only move the
evening along."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.room import guests
from ofrenda.room.records import Guest
from ofrenda.room.state import Room


def joined(room: Room, key: str) -> Guest:
    guest = room.evening.guest_with(key)
    if guest is None:
        raise IllegalMove(RoomCode.NOT_JOINED)
    return guest


def leading(room: Room, key: str) -> Guest:
    """The host, or her deputy."""
    guest = joined(room, key)
    if guest.id != room.leader:
        raise IllegalMove(RoomCode.HOST_ONLY)
    return guest


def hosting(room: Room, key: str) -> Guest:
    """The host herself."""
    guest = joined(room, key)
    if not room.evening.is_host(key):
        raise IllegalMove(RoomCode.HOST_ONLY)
    return guest


def oneself_or_leading(room: Room, key: str, guest_id: int) -> Guest:
    """The guest that a request names."""
    if joined(room, key).id != guest_id:
        leading(room, key)
    return guests.find(room.evening, guest_id)


def oneself_or_hosting(room: Room, key: str, guest_id: int) -> Guest:
    """The guest that a request names, for what a deputy may do only to a bot."""
    guest = oneself_or_leading(room, key, guest_id)
    if not guest.is_bot and guest.key != key:
        hosting(room, key)
    return guest


def follow(room: Room, now: float) -> Room:
    """Appoint a deputy once the leader has been away a while, and none once the host is back."""
    evening, here, host = room.evening, room.here, room.evening.host
    present = {guest.id for guest in evening.guests}
    deputy = room.deputy if host not in here and room.deputy in present else None
    if evening.open_house:  # the staff's settings hold
        return replace(room, deputy=None, deputy_due=None)
    if (deputy or host) in here or not (heirs := _heirs(room)):
        return replace(room, deputy=deputy, deputy_due=None)
    due = room.deputy_due or now + room.policy.host_patience
    if now < due and (deputy or host) in present:
        return replace(room, deputy=deputy, deputy_due=due)
    return replace(room, deputy=heirs[0].id, deputy_due=None)


def _heirs(room: Room) -> list[Guest]:
    """A stranger who finds a game left overnight must not be able to end it."""
    evening, here = room.evening, room.here
    return [g for g in evening.guests if g.id in here and (g.known or not evening.is_playing)]
