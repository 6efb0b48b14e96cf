"""Who is in the room. Each function gives the evening as it would then be."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng
from ofrenda.language import same_name
from ofrenda.protocol import RoomCode
from ofrenda.room import names
from ofrenda.room.records import Evening, Guest

MOST_GUESTS = 60
MOST_BOTS = 8

_GONE_KEPT = 300
_COLOURS = 12
"""A skull's number, modulo this, picks its colour and emblem."""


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


def named(evening: Evening, name: str) -> Guest | None:
    return next((guest for guest in evening.guests if same_name(name, guest.name)), None)


def join(evening: Evening, key: str, text: str, rng: Rng) -> Evening:
    if evening.guest_with(key):
        raise IllegalMove(RoomCode.ALREADY_JOINED)
    evening, name = _free_name(evening, text, rng)
    guest = Guest(evening.next_guest, name, _free_skull(evening, rng), key)
    if former := _former_self(evening, key, name):
        guest = replace(
            guest,
            id=former.id,
            watched=former.watched,
            assisted=former.assisted,
            known=former.known and former.key == key,
        )
        evening = replace(evening, gone=tuple(g for g in evening.gone if g is not former))
    return replace(_add(evening, guest), host=evening.host or guest.id)


def reserve_host(evening: Evening, key: str) -> Evening:
    """Whoever joins first, the host will be the holder of this key."""
    host = Guest(evening.next_guest, "", 0, key)
    return replace(evening, gone=(*evening.gone, host), host=host.id, next_guest=host.id + 1)


def add_bot(evening: Evening, kind: str | None, rng: Rng) -> Evening:
    if sum(guest.is_bot for guest in evening.guests) >= MOST_BOTS:
        raise IllegalMove(RoomCode.ROOM_FULL, most=MOST_BOTS)
    return new_bot(evening, rng, kind)


def new_bot(evening: Evening, rng: Rng, kind: str | None = None) -> Evening:
    """The bot is the last of the guests."""
    name = _bot_name(evening, evening.next_guest, rng)
    return _add(evening, Guest(evening.next_guest, name, _free_skull(evening, rng), kind=kind))


def rename(evening: Evening, guest: Guest, text: str, rng: Rng) -> Evening:
    evening, name = _free_name(evening, text, rng, guest)
    return update(evening, replace(guest, name=name))


def change_skull(evening: Evening, guest: Guest, rng: Rng) -> Evening:
    return update(evening, replace(guest, skull=_free_skull(evening, rng)))


def hand_over(evening: Evening, guest: Guest, key: str) -> Evening:
    """The guest is now whoever holds this key, and the old one is worth nothing."""
    return update(
        _without_decks(evening, guest), replace(guest, key=key, borrower=None, sharing=False)
    )


def get_to_know(evening: Evening, ids: set[int]) -> Evening:
    known = (replace(g, known=True) if g.id in ids and not g.known else g for g in evening.guests)
    return replace(evening, guests=tuple(known))


def order(evening: Evening, first: tuple[int, ...]) -> Evening:
    ahead = [find(evening, guest_id) for guest_id in dict.fromkeys(first)]
    return replace(evening, guests=(*ahead, *(g for g in evening.guests if g not in ahead)))


def update(evening: Evening, guest: Guest) -> Evening:
    return replace(evening, guests=tuple(guest if g.id == guest.id else g for g in evening.guests))


def without(evening: Evening, guest: Guest) -> Evening:
    evening = replace(evening, guests=tuple(g for g in evening.guests if g.id != guest.id))
    if guest.is_bot:
        return evening
    # The first to be forgotten are those who may come back anyway.
    gone = sorted(
        (*evening.gone, replace(guest, borrower=None)),
        key=lambda each: each.banned or each.id == evening.host,
    )
    return replace(_without_decks(evening, guest), gone=tuple(gone[-_GONE_KEPT:]))


def pass_on_host(evening: Evening, here: set[int]) -> Evening:
    """If the host has left. An empty room with anything in it stays hers, and no stranger's."""
    people = sorted(evening.people, key=lambda guest: guest.id not in here)
    if evening.open_house or any(guest.id == evening.host for guest in people):
        return evening
    if people:
        return replace(evening, host=people[0].id)
    holds_something = evening.results or evening.tables or evening.family or evening.locked
    return evening if holds_something else replace(evening, host=None)


def forgive(evening: Evening, guest_id: int) -> Evening:
    """They may come back, even to a locked room."""
    guest = next((g for g in evening.gone if g.id == guest_id and g.banned), None)
    if guest is None or guest.key is None:
        raise IllegalMove(RoomCode.NO_SUCH_GUEST)
    gone = tuple(replace(g, banned=False) if g is guest else g for g in evening.gone)
    return replace(evening, gone=gone, watchers=(*evening.watchers, guest.key))


def _former_self(evening: Evening, key: str, name: str) -> Guest | None:
    """Who they were before they left, so that they stand once on the scoreboard."""
    namesakes = (g for g in evening.gone if same_name(name, g.name) and not evening.open_house)
    by_name = next((g for g in namesakes if not g.banned and g.id != evening.host), None)
    return next((guest for guest in evening.gone if guest.key == key), by_name)


def _add(evening: Evening, guest: Guest) -> Evening:
    if len(evening.guests) >= MOST_GUESTS:
        raise IllegalMove(RoomCode.ROOM_FULL, most=MOST_GUESTS)
    next_guest = max(evening.next_guest, guest.id + 1)
    return replace(evening, guests=(*evening.guests, guest), next_guest=next_guest)


def _without_decks(evening: Evening, owner: Guest) -> Evening:
    return replace(evening, decks=tuple(d for d in evening.decks if d.owner != owner.key))


def _bot_name(evening: Evening, guest_id: int, rng: Rng) -> str:
    free = (name for name in rng.shuffled(names.BOT_NAMES) if not named(evening, name))
    return next(free, names.plain_name(guest_id))


def _free_name(
    evening: Evening, text: str, rng: Rng, taker: Guest | None = None
) -> tuple[Evening, str]:
    """A bot gives way: a real Nacho should not have to go by another name."""
    name = names.guest_name(text, evening)
    holder = named(evening, name)
    if holder is None or holder == taker:
        return evening, name
    if not holder.is_bot:
        raise IllegalMove(RoomCode.NAME_TAKEN, name=name, guest=holder.id)
    return update(evening, replace(holder, name=_bot_name(evening, holder.id, rng))), name


def _free_skull(evening: Evening, rng: Rng) -> int:
    worn = [guest.skull % _COLOURS for guest in evening.guests]
    fewest = min(map(worn.count, range(_COLOURS)))
    colour = rng.choice([n for n in range(_COLOURS) if worn.count(n) == fewest])
    return rng.below(800) * _COLOURS + colour
