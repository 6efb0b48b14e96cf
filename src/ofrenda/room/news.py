"""The messages that bring each screen up to date after a change."""

from collections.abc import Iterator
from functools import cached_property

from ofrenda.engine import Seat
from ofrenda.protocol import updates as wire
from ofrenda.protocol.updates import Update
from ofrenda.room import showing
from ofrenda.room.records import Guest, Table
from ofrenda.room.state import Change, Notice, Room, Screen, is_audience
from ofrenda.room.table_news import TableNews


def messages(before: Room, room: Room, change: Change, now: float) -> list[tuple[int, Update]]:
    news = _News(before, room, change, now)
    return [
        (number, update)
        for number, screen in room.screens.items()
        for update in news.for_screen(screen, before.screens.get(number))
    ]


class _News:
    def __init__(self, before: Room, room: Room, change: Change, now: float) -> None:
        self._before, self._room, self._notices, self._now = before, room, change.notices, now
        self._has_changed = _has_changed(before, room)
        self._tables = {
            match: TableNews(before.tables.get(match), live, match, change.advances, now)
            for match, live in room.tables.items()
        }

    @cached_property
    def _shared(self) -> wire.Room:
        return showing.shared_room(self._room, self._now)

    def for_screen(self, screen: Screen, was: Screen | None) -> Iterator[Update]:
        before, room, key = self._before, self._room, screen.key
        is_as_before = screen is was and not self._has_changed
        if not room.is_let_in(key):
            outside = showing.outside(room, key)
            if was is None or before.is_let_in(key) or outside != showing.outside(before, key):
                yield outside
            return
        if was and not is_as_before and not before.is_let_in(key):
            was = None
        guest, table = room.evening.guest_with(key), room.table_for(screen)
        place = _place(table, guest)
        old_place = place if is_as_before else was and _place_in(before, was)
        if self._has_changed or was is None or place != old_place:
            yield showing.own_room(room, self._shared, key, table)
        if place and place[0] in self._tables:
            yield from self._tables[place[0]].messages(place[1], old_place or None)
        for each in self._tables.values() if screen.oversees else ():
            yield from each.overviews(is_new=not (was and was.oversees))
        notices = [each for each in self._notices if _is_for(each, guest, table)]
        if is_audience(key):  # the guests did not say it to the world
            yield from (each.update for each in notices if not isinstance(each.update, wire.Said))
            return
        if was is None:
            yield from (line.said for line in room.chat if line.table in (None, place and place[0]))
        yield from (each.update for each in notices)


def _has_changed(before: Room, room: Room) -> bool:
    """Whether the `room` message is news to a screen that had the last one."""
    return (
        room.evening is not before.evening
        or room.family_version != before.family_version
        or (room.claims, room.deputy) != (before.claims, before.deputy)
        or (len(room.tables) > 1 and _shows(room) != _shows(before))
        or (room.house and room.house.due) != (before.house and before.house.due)
        or (room.screens is not before.screens and room.keys != before.keys)
    )


def _shows(room: Room) -> tuple[str | None, ...]:
    return room.stage, *filter(room.is_held_back, room.tables)


def _is_for(notice: Notice, guest: Guest | None, table: Table | None) -> bool:
    is_named = notice.guest in (None, guest and guest.id)
    return is_named and notice.table in (None, table and table.match)


def _place(table: Table | None, guest: Guest | None) -> tuple[str, Seat | None] | None:
    return (table.match, table.seat_of(guest)) if table else None


def _place_in(room: Room, screen: Screen) -> tuple[str, Seat | None] | None:
    return _place(room.table_for(screen), room.evening.guest_with(screen.key))
