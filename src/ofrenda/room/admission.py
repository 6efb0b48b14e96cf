"""Who is let in, and how a place passes to another browser.

A claim is answered by whoever has the right to: a guest who is connected for their own place, or
else the host. With both away, other players can only lend the place until its guest is back.
"""

from typing import Literal

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Admit
from ofrenda.room import guests, names, open_house, roles, seats
from ofrenda.room.records import FAR, Evening, Guest
from ofrenda.room.state import Claim, Room, is_audience

_MOST_CLAIMS = 30
_MOST_REFUSALS = 3
_WATCHERS_KEPT = 200
_WITNESSES = 2
"""More than one, or a player could vouch for their own second tab, and read a hand."""


def join(room: Room, key: str, name: str, rng: Rng) -> Evening:
    evening = room.evening
    is_expected = evening.is_member(key) and any(g.key == key for g in evening.gone)
    if evening.locked and not (is_expected or evening.guest_with(key)):
        raise IllegalMove(RoomCode.ROOM_LOCKED)
    return guests.join(open_house.make_space(room, rng), key, name, rng)


def knock(room: Room, key: str, text: str | None, rng: Rng) -> Room:
    """Under a guest's name it is a claim to their place, though the screen is not told so."""
    name = None if text is None else names.guest_name(text, room.evening)
    holder = guests.named(room.evening, name) if name else None
    return _claim(room, key, holder.id if holder and not holder.is_bot else None, name, rng)


def claim(room: Room, key: str, guest_id: int, rng: Rng) -> Room:
    if not room.is_let_in(key) and all(guest.id != guest_id for guest in room.evening.people):
        return _claim(room, key, None, None, rng)  # a refusal would tell them who is inside
    return _claim(room, key, guests.person(room.evening, guest_id).id, None, rng)


def who_answers(room: Room, claim: Claim) -> tuple[Literal["guest", "host", "table"], set[int]]:
    evening, here, keys = room.evening, room.here, room.keys
    if claim.guest in here:
        return "guest", {claim.guest}
    is_the_hosts = evening.open_house or claim.key.startswith(FAR)
    if claim.guest is None or is_the_hosts or any(evening.is_host(key) for key in keys):
        return "host", {g.id for g in evening.guests if g.id == evening.host and g.key in keys}
    return "table", {guest.id for guest in _witnesses(evening, claim.guest) if guest.key in keys}


def admit(room: Room, key: str, request: Admit, rng: Rng) -> Room:
    answerer = roles.joined(room, key)
    claim = next((claim for claim in room.claims if claim.number == request.claim), None)
    if claim is None:
        roles.leading(room, key)
        raise IllegalMove(RoomCode.NO_SUCH_CLAIM)
    role, answerers = who_answers(room, claim)
    if answerer.id not in answerers:
        raise IllegalMove(RoomCode.GUEST_IS_HERE if role == "guest" else RoomCode.HOST_ONLY)
    others = tuple(each for each in room.claims if each is not claim)
    if not request.allow:
        turned_away = (*room.turned_away, claim.key)[-_WATCHERS_KEPT:]
        return replace(room, claims=others, turned_away=turned_away)
    vouched = claim.vouched | {answerer.id}
    if role == "table" and claim.guest and not _is_enough(room.evening, claim.guest, vouched):
        return replace(room, claims=(*others, replace(claim, vouched=vouched)))
    for_good = role != "table" and answerer.key == key
    return replace(room, claims=others, evening=_grant(room.evening, claim, for_good, rng))


def reclaim(evening: Evening, key: str, is_owner: bool) -> Evening:
    """Whoever sits at the server's terminal becomes the host: as themself, or in her place."""
    if not is_owner or key.startswith(FAR):
        raise IllegalMove(RoomCode.WRONG_PASSWORD)
    if own := next((guest for guest in evening.guests if guest.key == key), None):
        return replace(evening, host=own.id)
    if borrowed := evening.guest_with(key):
        return replace(guests.hand_over(evening, borrowed, key), host=borrowed.id)
    evening = replace(evening, gone=tuple(guest for guest in evening.gone if guest.key != key))
    if host := next((guest for guest in evening.guests if guest.id == evening.host), None):
        return guests.hand_over(evening, host, key)
    return guests.reserve_host(evening, key)


def remove(room: Room, key: str, guest_id: int, rng: Rng) -> Evening:
    """Whoever is removed by another is out until the host relents."""
    evening, asker = room.evening, roles.joined(room, key)
    if asker.id == guest_id and asker.key != key:
        return guests.update(evening, replace(asker, borrower=None))
    guest = roles.oneself_or_hosting(room, key, guest_id)
    if guest.borrower and guest.key != key:  # it is the borrower whom the host sees, and means
        return guests.update(evening, replace(guest, borrower=None))
    evening = seats.remove(evening, replace(guest, banned=guest.key != key), rng)
    return guests.pass_on_host(evening, room.here) if guest.id == evening.host else evening


def without_asking(room: Room) -> Evening | None:
    """A lent place goes back to its guest. And a host alone with bots has nobody to ask."""
    evening = room.evening
    for guest in evening.guests:
        if guest.borrower and guest.key in room.keys:
            return guests.update(evening, replace(guest, borrower=None))
    for claim in () if evening.open_house else room.claims:
        must_ask = room.here or evening.locked or claim.key.startswith(FAR)
        if [g.id for g in evening.people] == [claim.guest] and not must_ask:
            return _lend(evening, evening.people[0], claim.key)
    return None


def follow(before: Room, room: Room) -> Room:
    evening = room.evening
    # Portraits are fetched from any server, so the store must know a family's TV at once.
    is_new_to_family = (
        evening.family
        and len(room.screens) > len(before.screens)
        and any(not is_audience(key) for key in room.watching - {*evening.watchers})
    )
    if evening is not before.evening or is_new_to_family:
        if any(map(evening.is_host, room.keys)):
            evening = guests.get_to_know(evening, room.here)
        room = replace(room, evening=replace(evening, watchers=_watchers(before, room)))
    people = {None, *(guest.id for guest in evening.people)} if room.claims else ()
    standing = tuple(
        claim
        for claim in room.claims
        if claim.key in room.keys and claim.guest in people and not evening.guest_with(claim.key)
    )
    return room if standing == room.claims else replace(room, claims=standing)


def _witnesses(evening: Evening, guest_id: int) -> list[Guest]:
    """Nobody who has only just turned up: and where a hand is at stake, only its table."""
    place = seats.playing_at(evening, guests.find(evening, guest_id))
    others = (guest for guest in evening.people if guest.known and guest.id != guest_id)
    return [guest for guest in others if not place or place[0].seat_of(guest) is not None]


def _is_enough(evening: Evening, guest_id: int, vouched: frozenset[int]) -> bool:
    """One will do only in an open room where there is no second to ask, awake or asleep."""
    is_the_only_one = len(_witnesses(evening, guest_id)) == 1 and not evening.locked
    shared = {
        guest.id for guest in evening.guests if guest.sharing
    }  # perhaps all one pair of hands
    return is_the_only_one or len(vouched - shared) + bool(vouched & shared) >= _WITNESSES


def _watchers(before: Room, room: Room) -> tuple[str, ...]:
    """Noted whenever the evening is stored anyway. A lock keeps just those who are there."""
    evening = room.evening
    if not evening.locked:
        keys = [*evening.watchers, *sorted(room.watching)]
    elif not before.evening.locked:
        keys = sorted(before.watching)
    else:
        keys = [*evening.watchers]
    others = (
        key for key in dict.fromkeys(keys) if not (is_audience(key) or evening.guest_with(key))
    )
    kept = [key for key in others if not evening.is_banned(key)]
    return tuple(kept[-_WATCHERS_KEPT:])


def _claim(room: Room, key: str, guest_id: int | None, name: str | None, rng: Rng) -> Room:
    if room.evening.guest_with(key):
        raise IllegalMove(RoomCode.ALREADY_JOINED)
    if room.turned_away.count(key) >= _MOST_REFUSALS:
        raise IllegalMove(RoomCode.TURNED_AWAY)
    own = next((claim for claim in room.claims if claim.key == key), None)
    if own and (own.guest, own.name) == (guest_id, name):
        return room
    others = tuple(claim for claim in room.claims if claim is not own)
    if len(others) >= _MOST_CLAIMS:
        raise IllegalMove(RoomCode.TOO_FAST)
    number = rng.choice([n for n in range(10, 100) if all(n != c.number for c in room.claims)])
    return replace(room, claims=(*others, Claim(number, key, guest_id, name)))


def _grant(evening: Evening, claim: Claim, for_good: bool, rng: Rng) -> Evening:
    if claim.guest is not None:
        pass_on = guests.hand_over if for_good else _lend
        return pass_on(evening, guests.person(evening, claim.guest), claim.key)
    if claim.name is not None:
        return guests.join(evening, claim.key, claim.name, rng)
    return replace(evening, watchers=(*evening.watchers, claim.key))


def _lend(evening: Evening, guest: Guest, key: str) -> Evening:
    return guests.update(evening, replace(guest, borrower=key))
