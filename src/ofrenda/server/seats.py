"""Who sits where, in the next match and in the one on the table."""

from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove, Player, Seat, put
from ofrenda.protocol import RoomCode
from ofrenda.protocol.updates import Sitter
from ofrenda.server import guests
from ofrenda.store.records import Chair, Evening, Guest, Sitting


def lineup(evening: Evening) -> tuple[Guest, ...]:
    """Where there are too few seats, people come before bots, and whoever has watched most."""
    willing = [guest for guest in evening.guests if guest.plays]
    queue = sorted(willing, key=lambda guest: (guest.is_bot, -guest.watched))
    chosen = queue[: GAMES[evening.game].seats[-1]]
    return tuple(guest for guest in willing if guest in chosen)


def count_watchers(evening: Evening) -> Evening:
    """As a match ends, so that they are seated next, whatever the next game is."""
    for guest in evening.guests:
        if guest.plays and not guest.is_bot and seat_of(evening, guest) is None:
            evening = guests.update(evening, replace(guest, watched=guest.watched + 1))
    return evening


def sitting(evening: Evening) -> Sitting:
    if evening.sitting is None:
        raise IllegalMove(RoomCode.NO_GAME)
    return evening.sitting


def is_playing(evening: Evening) -> bool:
    """A match is on the table, and has no result yet."""
    if evening.sitting is None:
        return False
    return not evening.results or evening.results[-1].match != evening.sitting.match


def seat_of(evening: Evening, guest: Guest | None) -> Seat | None:
    chairs = evening.sitting.chairs if evening.sitting and guest else ()
    return next((n for n, chair in enumerate(chairs) if guest and chair.guest == guest.id), None)


def sitters(evening: Evening) -> tuple[Sitter, ...]:
    if evening.sitting is None:
        return ()
    if not is_playing(evening):
        return evening.results[-1].seats
    return tuple(_sitter(guests.find(evening, c.guest), c) for c in evening.sitting.chairs)


def players(evening: Evening) -> tuple[Player, ...]:
    return tuple(Player(sitter.name, sitter.bot or sitter.stand_in) for sitter in sitters(evening))


def stand_in(evening: Evening, guest: Guest) -> Evening:
    seat = seat_of(evening, guest)
    if seat is None or not is_playing(evening):
        raise IllegalMove(RoomCode.NOT_SEATED)
    return _seat(evening, seat, Chair(guest.id, stand_in=True))


def take_seat(evening: Evening, guest: Guest, seat: Seat) -> Evening:
    if not is_playing(evening):
        raise IllegalMove(RoomCode.NO_GAME)
    chairs, own = sitting(evening).chairs, seat_of(evening, guest)
    if seat == own:
        return _seat(evening, seat, Chair(guest.id))
    # Someone who has a seat has seen its secrets, so they cannot move to another.
    if own is not None or seat not in range(len(chairs)):
        raise IllegalMove(RoomCode.SEAT_TAKEN)
    bot = guests.find(evening, chairs[seat].guest)
    if not bot.is_bot:
        raise IllegalMove(RoomCode.SEAT_TAKEN)
    evening = guests.update(guests.without(evening, bot), replace(guest, plays=True))
    return _seat(evening, seat, Chair(guest.id))


def remove(evening: Evening, guest: Guest) -> Evening:
    """A seat is never empty: a new bot takes over from whoever goes mid-game."""
    seat = seat_of(evening, guest)
    evening = guests.without(evening, guest)
    if seat is None or not is_playing(evening):
        return evening
    evening = guests.new_bot(evening)
    return _seat(evening, seat, Chair(evening.guests[-1].id))


def _seat(evening: Evening, seat: Seat, chair: Chair) -> Evening:
    table = sitting(evening)
    return replace(evening, sitting=replace(table, chairs=put(table.chairs, seat, chair)))


def _sitter(guest: Guest, chair: Chair) -> Sitter:
    return Sitter(guest.id, guest.name, guest.skull, guest.is_bot, chair.stand_in)
