"""A room that runs itself, for visitors who come and go: games start and clear themselves, and
whoever has walked away gives up their place."""

from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove, Rng
from ofrenda.room import guests, seats, tables
from ofrenda.room.inputs import Dealing
from ofrenda.room.records import Evening, Guest
from ofrenda.room.state import Change, House, Room

_AWAY_SECONDS = 30
_LAPSES = 2
"""So many clocks run out with no tap in between, and a visitor has left their phone behind."""
_START_SECONDS = 15
_ENDING_SECONDS = 25
_COMPANY = 4
"""Bots fill a table up to this many."""
_RESULTS_KEPT = 10
_AT_ONCE = 1e-9
"""A time that has always passed. 0 would read as nothing being due."""


def follow(room: Room, now: float) -> Room:
    evening = room.evening
    if not evening.open_house:
        return room if room.house is None else replace(room, house=None)
    house, here, tempo = room.house or House(), room.here, room.policy.clock_tempo
    placed = {guest.id for guest in evening.people if _has_a_place(evening, guest)}
    away = {guest: house.away.get(guest, now + _AWAY_SECONDS * tempo) for guest in placed - here}
    lapses = {guest: count for guest, count in house.lapses.items() if guest in placed}
    due = (house.due or now + _START_SECONDS * tempo) if _waiting(room) else None
    return replace(room, house=House(away, lapses, due))


def note_tap(room: Room, key: str) -> Room:
    guest = room.evening.guest_with(key)
    if room.house is None or guest is None:
        return room
    return replace(room, house=replace(room.house, lapses=room.house.lapses | {guest.id: 0}))


def next_due(room: Room) -> float | None:
    if room.house is None:
        return None
    if _deserted(room) or max(room.house.lapses.values(), default=0) >= _LAPSES:
        return 0
    dues = (*room.house.away.values(), *_endings(room).values(), room.house.due)
    return min(filter(None, dues), default=None)


def is_about_to_start(room: Room, now: float) -> bool:
    return bool(room.house and room.house.due and room.house.due <= now)


def chore(room: Room, dealing: Dealing | None, now: float, rng: Rng) -> Change | None:
    if (house := room.house) is None:
        return None
    gone = {guest for guest, due in house.away.items() if due <= now}
    gone |= {guest for guest, count in house.lapses.items() if count >= _LAPSES}
    if gone:
        evening = room.evening
        for guest in sorted(gone):
            evening = _give_up_place(evening, guests.find(evening, guest), rng)
        return Change(replace(room, evening=evening))
    if match := _deserted(room):
        return tables.clear(room, [match])
    if ended := [match for match, due in _endings(room).items() if due <= now]:
        return _clear_away(room, ended)
    if dealing and is_about_to_start(room, now):
        return _seat_everyone(replace(room, house=replace(house, due=None)), dealing, rng)
    return None


def make_space(room: Room, rng: Rng) -> Evening:
    """For a newcomer to a full house: someone who is away goes, or a bot that is not playing."""
    evening, here = room.evening, room.here
    if evening.open_house and len(evening.guests) >= guests.MOST_GUESTS:
        idle = [g for g in evening.guests if g.id not in here and g.id != evening.host]
        if spare := next((g for g in idle if not seats.playing_at(evening, g)), None):
            return seats.remove(evening, spare, rng)
    return evening


def _waiting(room: Room) -> list[Guest]:
    evening = room.evening
    return [guests.find(evening, each.guest) for each in seats.sitting_out(evening, room.here)]


def _endings(room: Room) -> dict[str, float]:
    """When each game that is over has been shown for long enough."""
    pause = _ENDING_SECONDS * room.policy.clock_tempo
    ended = {match: live.moved or 0 for match, live in room.tables.items()}
    return {t.match: ended.get(t.match, 0) + pause for t in room.evening.tables if t.over}


def _has_a_place(evening: Evening, guest: Guest) -> bool:
    """The staff stay in the room when they walk away. They only stop playing."""
    place = seats.playing_at(evening, guest)
    is_at_table = place is not None and not place[0].chairs[place[1]].stand_in
    return guest.id != evening.host or guest.plays or is_at_table


def _give_up_place(evening: Evening, guest: Guest, rng: Rng) -> Evening:
    if guest.id != evening.host:
        return seats.remove(evening, guest, rng)
    evening = guests.update(evening, replace(guest, plays=False))
    return seats.stand_in(evening, guest) if seats.playing_at(evening, guest) else evening


def _deserted(room: Room) -> str | None:
    """A match that only bots are playing."""
    for table in room.evening.tables:
        is_stuck = table.match not in room.tables
        if not table.over and (is_stuck or all(p.bot for p in seats.players(room.evening, table))):
            return table.match
    return None


def _clear_away(room: Room, matches: list[str]) -> Change:
    """Visitors' games are not kept for long, or an afternoon would fill the room."""
    room = tables.clear(room, matches).room
    evening, shown = room.evening, {table.match for table in room.evening.tables}
    old = evening.results[:-_RESULTS_KEPT]
    forgotten = tuple(r.match for r in old if r.open_house and r.match not in shown)
    results = tuple(result for result in evening.results if result.match not in forgotten)
    return Change(replace(room, evening=replace(evening, results=results)), forgotten=forgotten)


def _seat_everyone(room: Room, dealing: Dealing, rng: Rng) -> Change:
    """In a bot's seat if there is one, and otherwise at a new table."""
    evening, waiting = room.evening, _waiting(room)
    for guest in waiting:
        for table in evening.tables:
            for seat in seats.on_offer(evening, table, guest)[:1]:
                return Change(_again(room, seats.take_seat(evening, guest, table, seat)))
    for bot in (guest for guest in evening.guests if guest.is_bot and not evening.table_of(guest)):
        evening = guests.without(evening, bot)
    sizes = GAMES[evening.game].seats
    lineup = waiting[: sizes[-1]]
    while len(lineup) < min(_COMPANY, sizes[-1]) and len(evening.guests) < guests.MOST_GUESTS:
        evening = guests.new_bot(evening, rng)
        lineup.append(evening.guests[-1])
    if len(lineup) not in sizes:
        return Change(room)
    room = replace(_again(room, evening), readings=())
    try:
        return tables.add(room, [lineup], dealing, rng)
    except IllegalMove:  # nobody is there to hear that the staff's deck is too small
        return tables.add(room, [lineup], Dealing(dealing.seed), rng)


def _again(room: Room, evening: Evening) -> Room:
    """Anyone who is still waiting is seated next, with no new countdown."""
    return replace(room, evening=evening, house=room.house and replace(room.house, due=_AT_ONCE))
