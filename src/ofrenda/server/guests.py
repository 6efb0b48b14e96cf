"""Who is in the room. Each function gives the evening as it would then be."""

import secrets

from msgspec.structs import replace

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.server import names
from ofrenda.store.records import Evening, Guest

MOST_GUESTS = 60
MOST_BOTS = 8

_COLOURS = 12
"""A skull's number, modulo this, picks its colour and emblem."""


def with_key(evening: Evening, key: str) -> Guest | None:
    return next((guest for guest in evening.guests if guest.key == key), None)


def find(evening: Evening, guest_id: int) -> Guest:
    for guest in evening.guests:
        if guest.id == guest_id:
            return guest
    raise IllegalMove(RoomCode.NO_SUCH_GUEST)


def person(evening: Evening, guest_id: int) -> Guest:
    guest = find(evening, guest_id)
    if guest.is_bot:
        raise IllegalMove(RoomCode.NO_SUCH_GUEST)
    return guest


def heir(evening: Evening, online: set[str]) -> Guest | None:
    """Who should be host instead: the one who has come back, or anyone while the host is away."""
    here = {guest.id: guest for guest in evening.guests if guest.key in online}
    if evening.absent_host in here and evening.absent_host != evening.host:
        return here[evening.absent_host]
    return None if evening.host in here else next(iter(here.values()), None)


def join(evening: Evening, key: str, name: str) -> Evening:
    if with_key(evening, key):
        raise IllegalMove(RoomCode.ALREADY_JOINED)
    if evening.locked:
        raise IllegalMove(RoomCode.ROOM_LOCKED)
    if len(evening.guests) >= MOST_GUESTS:
        raise IllegalMove(RoomCode.ROOM_FULL, most=MOST_GUESTS)
    evening, name = _free_name(evening, name)
    guest = Guest(evening.next_guest, name, _free_skull(evening), key)
    return replace(_add(evening, guest), host=evening.host or guest.id)


def add_bot(evening: Evening, kind: str | None) -> Evening:
    if sum(guest.is_bot for guest in evening.guests) >= MOST_BOTS:
        raise IllegalMove(RoomCode.ROOM_FULL, most=MOST_BOTS)
    return new_bot(evening, kind)


def new_bot(evening: Evening, kind: str | None = None) -> Evening:
    """The bot is the last of the guests."""
    name = _bot_name(evening, evening.next_guest)
    return _add(evening, Guest(evening.next_guest, name, _free_skull(evening), kind=kind))


def rename(evening: Evening, guest: Guest, name: str) -> Evening:
    evening, name = _free_name(evening, name, guest)
    return update(evening, replace(guest, name=name))


def change_skull(evening: Evening, guest: Guest) -> Evening:
    return update(evening, replace(guest, skull=_free_skull(evening)))


def hand_over(evening: Evening, guest: Guest, key: str) -> Evening:
    """The guest is now whoever holds this key, and the old one is worth nothing."""
    if with_key(evening, key):
        raise IllegalMove(RoomCode.ALREADY_JOINED)
    return update(evening, replace(guest, key=key))


def order(evening: Evening, first: tuple[int, ...]) -> Evening:
    ahead = [find(evening, guest_id) for guest_id in dict.fromkeys(first)]
    return replace(evening, guests=(*ahead, *(g for g in evening.guests if g not in ahead)))


def update(evening: Evening, guest: Guest) -> Evening:
    return replace(evening, guests=tuple(guest if g.id == guest.id else g for g in evening.guests))


def without(evening: Evening, guest: Guest) -> Evening:
    rest = tuple(g for g in evening.guests if g.id != guest.id)
    absent = None if evening.absent_host == guest.id else evening.absent_host
    host = evening.host
    if host == guest.id:
        host = next((g.id for g in rest if not g.is_bot), None)
    return replace(evening, guests=rest, host=host, absent_host=absent)


def _add(evening: Evening, guest: Guest) -> Evening:
    return replace(evening, guests=(*evening.guests, guest), next_guest=guest.id + 1)


def _named(evening: Evening, name: str) -> Guest | None:
    return next((guest for guest in evening.guests if names.same_name(name, guest.name)), None)


def _bot_name(evening: Evening, guest_id: int) -> str:
    free = [name for name in names.BOT_NAMES if not _named(evening, name)]
    return secrets.choice(free or [f"Calaca {guest_id}"])


def _free_name(evening: Evening, text: str, taker: Guest | None = None) -> tuple[Evening, str]:
    """A bot gives way: a real Nacho should not have to go by another name."""
    name = names.guest_name(text, evening)
    holder = _named(evening, name)
    if holder is None or holder == taker:
        return evening, name
    if not holder.is_bot:
        raise IllegalMove(RoomCode.NAME_TAKEN, name=name)
    return update(evening, replace(holder, name=_bot_name(evening, holder.id))), name


def _free_skull(evening: Evening) -> int:
    worn = [guest.skull % _COLOURS for guest in evening.guests]
    fewest = min(map(worn.count, range(_COLOURS)))
    colour = secrets.choice([n for n in range(_COLOURS) if worn.count(n) == fewest])
    return secrets.randbelow(800) * _COLOURS + colour
