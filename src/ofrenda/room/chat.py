"""What passes between guests without being stored, and keeping it clean."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Talk
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Reaction
from ofrenda.protocol.updates import Reacted, Said, Unsaid
from ofrenda.room import names, roles
from ofrenda.room.records import Evening, Guest, Sitter
from ofrenda.room.state import Change, Line, Notice, Room, Screen

_LINES_KEPT = 30


def say(room: Room, screen: Screen, text: str) -> Change:
    if _talk(room, screen) is Talk.REFEREED:
        raise IllegalMove(RoomCode.CHAT_CLOSED)
    if room.evening.open_house:
        raise IllegalMove(RoomCode.OPEN_HOUSE)
    text, guest = names.chat_line(text, room.evening), roles.joined(room, screen.key)
    said = Said(room.lines_said + 1, guest.id, guest.name, text)
    line = Line(said, _within_earshot(room, screen))
    oldest = [each for each in room.chat if each.table == line.table][:-_LINES_KEPT]
    places = {None, *(table.match for table in room.evening.tables)}
    kept = (each for each in room.chat if each not in oldest and each.table in places)
    room = replace(room, chat=(*kept, line), lines_said=said.number)
    return Change(room, notices=(Notice(said, table=line.table),))


def react(room: Room, screen: Screen, reaction: Reaction) -> Change:
    _talk(room, screen)
    guest = room.evening.guest_with(screen.key)
    reacted = Reacted(guest.id if guest else None, reaction)
    return Change(room, notices=(Notice(reacted, table=_within_earshot(room, screen)),))


def clean_up(room: Room) -> Change:
    """Rude names and lines from before the room was made clean are taken off every screen."""
    evening = room.evening

    def guest(each: Guest) -> Guest:
        is_unfit = names.is_unfit_name(each.name, evening)
        return replace(each, name=names.plain_name(each.id)) if is_unfit else each

    def sitter(each: Sitter) -> Sitter:
        is_unfit = names.is_unfit_name(each.name, evening)
        return replace(each, name=names.plain_name(each.guest)) if is_unfit else each

    results = tuple(
        replace(r, seats=tuple(map(sitter, r.seats)), sat_out=tuple(map(sitter, r.sat_out)))
        for r in evening.results
    )
    tidied = replace(evening, guests=tuple(map(guest, evening.guests)), results=results)
    kept = tuple(line for line in room.chat if not _is_unfit(line.said, evening))
    notice = Notice(Unsaid(kept=tuple(line.said.number for line in kept)))
    return Change(replace(room, evening=tidied, chat=kept), notices=(notice,))


def _is_unfit(said: Said, evening: Evening) -> bool:
    return names.is_unfit_line(said.text, evening) or names.is_unfit_name(said.name, evening)


def _within_earshot(room: Room, screen: Screen) -> str | None:
    """While several tables play, each has its own talk."""
    table = room.table_for(screen)
    return (
        table.match if table and len(room.evening.tables) > 1 and room.evening.is_playing else None
    )


def _talk(room: Room, screen: Screen) -> Talk:
    """Refuses where the rules demand silence."""
    table = room.table_for(screen)
    live = room.tables.get(table.match) if table and not table.over else None
    if live and live.scene.talk is Talk.SILENT:
        raise IllegalMove(RoomCode.SILENCE)
    return live.scene.talk if live else Talk.FREE
