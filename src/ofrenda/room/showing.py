"""What each screen is shown, and which of it is news."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import Game, Record, Seat, is_for_children
from ofrenda.protocol import updates as wire
from ofrenda.protocol.updates import Update
from ofrenda.room import admission, seats, settings
from ofrenda.room.records import Guest, Sitter, Table
from ofrenda.room.state import Advance, Notice, Room
from ofrenda.room.table_news import TableNews


def games() -> tuple[wire.GameInfo, ...]:
    return tuple(
        wire.GameInfo(g.id, g.seats[0], g.seats[-1], tuple(g.bots), g.deck.kind if g.deck else None)
        for g in GAMES.values()
    )


def sitters(stored: tuple[Sitter, ...]) -> tuple[wire.Sitter, ...]:
    return tuple(wire.Sitter(s.guest, s.name, s.skull, s.bot, s.stand_in) for s in stored)


def messages(
    before: Room, room: Room, advances: tuple[Advance, ...], notices: tuple[Notice, ...], now: float
) -> list[tuple[int, Update]]:
    is_news = _is_news(before, room)
    shared = _room(room) if is_news or room.screens is not before.screens else None
    tables = {m: TableNews(before, m, live, advances, now) for m, live in room.tables.items()}
    found: list[tuple[int, Update]] = []
    for number, screen in room.screens.items():
        key = screen.key
        if not room.is_let_in(key):
            outside = _outside(room, key)
            if (
                number not in before.screens
                or before.is_let_in(key)
                or outside != _outside(before, key)
            ):
                found.append((number, outside))
            continue
        is_new = number not in before.screens or not before.is_let_in(key)
        guest = room.evening.guest_with(key)
        table = room.table_for(guest)
        updates: list[Update] = []
        if shared and (is_news or is_new):
            updates.append(_own_room(room, shared, key, guest, table))
        if table and table.match in tables:
            was = None if is_new else _place(before, key)
            updates.extend(tables[table.match].messages(table.seat_of(guest), was))
        updates.extend(room.chat if is_new else ())
        updates.extend(each.update for each in notices if _is_for(each, guest, table))
        found.extend((number, update) for update in updates)
    return found


def _is_news(before: Room, room: Room) -> bool:
    return (
        room.evening is not before.evening
        or room.family_version != before.family_version
        or (room.claims, room.deputy) != (before.claims, before.deputy)
        or (room.screens is not before.screens and room.keys != before.keys)
    )


def _is_for(notice: Notice, guest: Guest | None, table: Table | None) -> bool:
    return notice.guest in (None, guest and guest.id) and notice.table in (
        None,
        table and table.match,
    )


def _place(room: Room, key: str) -> tuple[str, Seat | None] | None:
    guest = room.evening.guest_with(key)
    table = room.table_for(guest)
    return (table.match, table.seat_of(guest)) if table else None


def _outside(room: Room, key: str) -> wire.Outside:
    number = next((claim.number for claim in room.claims if claim.key == key), None)
    return wire.Outside("removed" if room.evening.is_banned(key) else "locked", number)


def _room(room: Room) -> wire.Room:
    """As a spectator sees it, but for the table."""
    evening, here = room.evening, room.here
    game, options = GAMES[evening.game], settings.options(evening)
    lineup = seats.lineup(evening, here)
    at_least = max(len(lineup), game.seats[0])
    leader = next((guest for guest in evening.guests if guest.id == room.leader), None)
    is_lent = leader is not None and leader.borrower is not None
    results = [
        wire.Result(r.match, r.game, sitters(r.seats), r.outcome, r.replay) for r in evening.results
    ]
    encoded_once: Any = Raw(encode(results))
    return wire.Room(
        code=evening.code,
        you=None,
        host=room.leader,
        absent_host=evening.host if room.deputy or is_lent else None,
        guests=tuple(
            wire.GuestView(g.id, g.name, g.skull, g.is_bot, g.plays, g.is_bot or g.id in here)
            for g in evening.guests
        ),
        watching=len(room.watching),
        lineup=tuple(guest.id for guest in lineup),
        settings=wire.Settings(
            game=game.id,
            options=options,
            language=evening.language,
            timers=evening.timers,
            clean=evening.clean,
            locked=evening.locked,
            deck=_deck(room, leader, game, options, at_least),
        ),
        preview=None if evening.tables else _preview(game.id, options, at_least),
        playing=None,
        results=encoded_once,
        altar=evening.altar,
        claims=(),
        removed=(),
        keep_days=room.policy.keep_days or None,
        family=room.family_version,
    )


def _own_room(
    room: Room, shared: wire.Room, key: str, guest: Guest | None, table: Table | None
) -> wire.Room:
    evening = room.evening
    removed = evening.gone if evening.is_host(key) else ()
    return replace(
        shared,
        you=guest.id if guest else None,
        playing=_playing(room, table, guest) if table else None,
        claims=tuple(_claims(room, key, guest)),
        removed=tuple(wire.Removed(g.id, g.name, g.skull) for g in removed if g.banned),
    )


def _playing(room: Room, table: Table, guest: Guest | None) -> wire.Playing:
    return wire.Playing(
        match=table.match,
        game=table.game,
        language=table.language,
        seats=sitters(seats.sitters(room.evening, table)),
        paused=table.paused,
        on_offer=seats.on_offer(room.evening, table, guest) if guest else (),
        unreadable=table.match not in room.tables,
    )


def _claims(room: Room, key: str, guest: Guest | None) -> Iterator[wire.ClaimView]:
    for claim in room.claims:
        role, answerers = admission.who_answers(room, claim)
        if claim.key == key or (guest and guest.id in answerers - claim.vouched):
            yield wire.ClaimView(claim.number, claim.guest, claim.name, role)


def _deck(
    room: Room, leader: Guest | None, game: Game, options: Record, seat_count: int
) -> wire.DeckView | None:
    deck = settings.deck(room.evening, (leader.borrower or leader.key) if leader else None)
    if deck is None or game.deck is None:
        return None
    usable = deck.young if is_for_children(options) else deck.size
    lacking = 0 if deck.mixed else max(game.deck.cards_needed(options, seat_count) - usable, 0)
    return wire.DeckView(deck.id, deck.name, deck.size, deck.mixed, lacking)


@lru_cache(maxsize=64)  # drawing a village takes far longer than the rest of the message
def _preview(game_id: str, options: Record, seat_count: int) -> Raw | None:
    preview = GAMES[game_id].preview
    return Raw(encode(preview.show(options, seat_count))) if preview else None
