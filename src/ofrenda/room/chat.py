"""What passes between guests without being stored, and keeping it clean."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Talk
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Reaction
from ofrenda.protocol.updates import Reacted, Said, Unsaid
from ofrenda.room import names, roles
from ofrenda.room.records import Guest, Sitter
from ofrenda.room.state import Change, Notice, Room

_LINES_KEPT = 30


def say(room: Room, key: str, text: str) -> Change:
    if _talk(room, key) is Talk.REFEREED:
        raise IllegalMove(RoomCode.CHAT_CLOSED)
    text, guest = names.chat_line(text, room.evening), roles.joined(room, key)
    line = Said(room.lines_said + 1, guest.id, guest.name, text)
    room = replace(room, chat=(*room.chat, line)[-_LINES_KEPT:], lines_said=line.number)
    return Change(room, notices=(Notice(line),))


def react(room: Room, key: str, reaction: Reaction) -> Change:
    _talk(room, key)
    guest = room.evening.guest_with(key)
    return Change(room, notices=(Notice(Reacted(guest.id if guest else None, reaction)),))


def clean_up(room: Room) -> Change:
    """Rude names and lines from before the room was made clean are taken off every screen."""
    evening = room.evening

    def guest(each: Guest) -> Guest:
        is_unfit = names.is_unfit_name(each.name, evening)
        return replace(each, name=names.plain_name(each.id)) if is_unfit else each

    def sitter(each: Sitter) -> Sitter:
        is_unfit = names.is_unfit_name(each.name, evening)
        return replace(each, name=names.plain_name(each.guest)) if is_unfit else each

    results = tuple(replace(r, seats=tuple(map(sitter, r.seats))) for r in evening.results)
    tidied = replace(evening, guests=tuple(map(guest, evening.guests)), results=results)
    kept = tuple(
        line
        for line in room.chat
        if not (names.is_unfit_line(line.text, evening) or names.is_unfit_name(line.name, evening))
    )
    notice = Notice(Unsaid(kept=tuple(line.number for line in kept)))
    return Change(replace(room, evening=tidied, chat=kept), notices=(notice,))


def _talk(room: Room, key: str) -> Talk:
    """Refuses where the rules demand silence."""
    table = room.table_for(room.evening.guest_with(key))
    live = room.tables.get(table.match) if table and not table.over else None
    if live and live.scene.talk is Talk.SILENT:
        raise IllegalMove(RoomCode.SILENCE)
    return live.scene.talk if live else Talk.FREE
