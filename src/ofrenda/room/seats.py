"""Who sits where, in the next match and in those on the tables."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Player, Rng, Seat, put
from ofrenda.protocol import RoomCode
from ofrenda.room import guests
from ofrenda.room.records import Chair, Evening, Guest, Sitter, Table


def sitting_out(evening: Evening, here: set[int]) -> tuple[Sitter, ...]:
    """Those who are here to play, and have no seat."""
    waiting = (g for g in evening.people if g.plays and g.id in here and not evening.table_of(g))
    return tuple(_sitter(guest, Chair(guest.id)) for guest in waiting)


def count_watchers(evening: Evening, watchers: tuple[Sitter, ...]) -> Evening:
    """So that they are seated next, whatever the next game is."""
    for guest in (guests.find(evening, watcher.guest) for watcher in watchers):
        evening = guests.update(evening, replace(guest, watched=guest.watched + 1))
    return evening


def playing_at(evening: Evening, guest: Guest) -> tuple[Table, Seat] | None:
    """Their place in a match that is not over."""
    for table in evening.tables:
        if not table.over and (seat := table.seat_of(guest)) is not None:
            return table, seat
    return None


def sitters(evening: Evening, table: Table) -> tuple[Sitter, ...]:
    if table.over:
        return next(r.seats for r in reversed(evening.results) if r.match == table.match)
    return tuple(_sitter(guests.find(evening, chair.guest), chair) for chair in table.chairs)


def players(evening: Evening, table: Table) -> tuple[Player, ...]:
    assisted = {guest.id for guest in evening.guests if guest.assisted}
    seated = sitters(evening, table)
    return tuple(Player(s.name, s.bot or s.stand_in, s.guest in assisted) for s in seated)


def on_offer(evening: Evening, table: Table, guest: Guest) -> tuple[Seat, ...]:
    """The bots' seats that this guest may take over. Nobody may see the secrets of two."""
    if table.over or evening.table_of(guest):
        return ()
    free = [seat for seat, sitter in enumerate(sitters(evening, table)) if sitter.bot]
    if guest.id in table.vacated:
        return tuple(seat for seat in free if seat == table.vacated[guest.id])
    # A newcomer may be the one who left, in another browser, so seats that were left go first.
    return tuple([seat for seat in free if seat in table.vacated.values()] or free)


def stand_in(evening: Evening, guest: Guest) -> Evening:
    if not (place := playing_at(evening, guest)):
        raise IllegalMove(RoomCode.NOT_SEATED)
    return _seat(evening, *place, Chair(guest.id, stand_in=True))


def take_seat(evening: Evening, guest: Guest, table: Table | None, seat: Seat) -> Evening:
    if table is None or table.over:
        raise IllegalMove(RoomCode.NO_GAME)
    if seat != table.seat_of(guest):
        if seat not in on_offer(evening, table, guest):
            raise IllegalMove(RoomCode.SEAT_TAKEN)
        evening = guests.without(evening, guests.find(evening, table.chairs[seat].guest))
        evening = guests.update(evening, replace(guest, plays=True))
    return _seat(evening, table, seat, Chair(guest.id))


def remove(evening: Evening, guest: Guest, rng: Rng) -> Evening:
    """A seat is never empty: a new bot takes over from whoever goes mid-game."""
    place = playing_at(evening, guest)
    evening = guests.without(evening, guest)
    if place is None:
        return evening
    table, seat = place
    if not guest.is_bot:
        table = replace(table, vacated=table.vacated | {guest.id: seat})
    evening = guests.new_bot(evening, rng)
    return _seat(evening, table, seat, Chair(evening.guests[-1].id))


def update(evening: Evening, table: Table) -> Evening:
    tables = tuple(table if each.match == table.match else each for each in evening.tables)
    return replace(evening, tables=tables)


def _seat(evening: Evening, table: Table, seat: Seat, chair: Chair) -> Evening:
    return update(evening, replace(table, chairs=put(table.chairs, seat, chair)))


def _sitter(guest: Guest, chair: Chair) -> Sitter:
    return Sitter(guest.id, guest.name, guest.skull, guest.is_bot, chair.stand_in)
