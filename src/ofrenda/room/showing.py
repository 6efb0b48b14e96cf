"""The room as a screen is shown it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import Game, Record, is_for_children
from ofrenda.protocol import updates as wire
from ofrenda.room import admission, names, seats, settings
from ofrenda.room.lineups import lineups
from ofrenda.room.records import Guest, Sitter, Table
from ofrenda.room.state import Room, is_audience

_NAMES_OFFERED = 6


def games() -> tuple[wire.GameInfo, ...]:
    return tuple(
        wire.GameInfo(g.id, g.seats[0], g.seats[-1], tuple(g.bots), g.deck.kind if g.deck else None)
        for g in GAMES.values()
    )


def sitters(stored: tuple[Sitter, ...]) -> tuple[wire.Sitter, ...]:
    return tuple(wire.Sitter(s.guest, s.name, s.skull, s.bot, s.stand_in) for s in stored)


def outside(room: Room, key: str) -> wire.Outside:
    number = next((claim.number for claim in room.claims if claim.key == key), None)
    return wire.Outside("removed" if room.evening.is_banned(key) else "locked", number)


def shared_room(room: Room, now: float) -> wire.Room:
    """As a spectator sees it, but for the table."""
    evening, here = room.evening, room.here
    game, options = GAMES[evening.game], settings.options(evening)
    seated = tuple(tuple(guest.id for guest in table) for table in lineups(evening, here))
    at_least = max(*map(len, seated), game.seats[0])
    start = room.house.due if room.house else None
    leader = next((guest for guest in evening.guests if guest.id == room.leader), None)
    is_lent = leader is not None and leader.borrower is not None
    results = [
        wire.Result(r.match, r.game, sitters(r.seats), r.outcome, r.replay, sitters(r.sat_out))
        for r in evening.results
    ]
    encoded_once: Any = Raw(encode(results))
    return wire.Room(
        code=evening.code,
        you=None,
        host=room.leader,
        absent_host=evening.host if room.deputy or is_lent else None,
        guests=tuple(
            wire.GuestView(
                g.id, g.name, g.skull, g.is_bot, g.plays, g.is_bot or g.id in here, g.assisted
            )
            for g in evening.guests
        ),
        watching=len(room.watching),
        lineup=tuple(guest for table in seated for guest in table),
        lineups=seated,
        settings=wire.Settings(
            game=game.id,
            options=options,
            language=evening.language,
            timers=evening.timers,
            clean=evening.clean,
            locked=evening.locked,
            deck=_deck(room, leader, game, options, at_least, len(seated)),
            split=evening.split,
            bilingual=evening.bilingual,
            learners=evening.learners,
            open_house=evening.open_house,
            hide_code=evening.hide_code,
        ),
        preview=None if evening.tables else _preview(game.id, options, at_least),
        playing=None,
        tables=tuple(_playing(room, table) for table in evening.tables),
        stage=room.stage if len(evening.tables) > 1 else None,
        starts_in=start and round(max(start - now, 0), 1),
        names=tuple(names.free_visitor_names(evening)[:_NAMES_OFFERED])
        if evening.open_house
        else (),
        audience=None,
        results=encoded_once,
        altar=evening.altar,
        claims=(),
        removed=(),
        keep_days=room.policy.keep_days or None,
        family=room.family_version,
    )


def own_room(room: Room, shared: wire.Room, key: str, table: Table | None) -> wire.Room:
    evening, guest = room.evening, room.evening.guest_with(key)
    is_host, tables = evening.is_host(key), shared.tables
    if guest and not evening.table_of(guest):
        offers = (seats.on_offer(evening, each, guest) for each in evening.tables)
        tables = tuple(replace(t, on_offer=o) for t, o in zip(tables, offers, strict=True))
    own = replace(
        shared,
        you=guest.id if guest else None,
        playing=next((each for each in tables if table and each.match == table.match), None),
        tables=tables,
        claims=tuple(_claims(room, key, guest)),
        removed=tuple(
            wire.Removed(g.id, g.name, g.skull) for g in evening.gone if is_host and g.banned
        ),
        audience=evening.audience if is_host else None,
    )
    # The room's own code would let an audience join, and its altar is not theirs to see.
    code = evening.audience or ""
    return replace(own, code=code, audience=code, family=0) if is_audience(key) else own


def _playing(room: Room, table: Table) -> wire.Playing:
    return wire.Playing(
        match=table.match,
        game=table.game,
        language=table.language,
        seats=sitters(seats.sitters(room.evening, table)),
        paused=table.paused,
        number=table.number,
        over=table.over,
        bilingual=table.bilingual,
        learners=table.learners,
        on_offer=(),
        unreadable=table.match not in room.tables,
    )


def _claims(room: Room, key: str, guest: Guest | None) -> Iterator[wire.ClaimView]:
    for claim in room.claims:
        role, answerers = admission.who_answers(room, claim)
        if claim.key == key or (guest and guest.id in answerers - claim.vouched):
            yield wire.ClaimView(claim.number, claim.guest, claim.name, role)


def _deck(
    room: Room, leader: Guest | None, game: Game, options: Record, seat_count: int, tables: int
) -> wire.DeckView | None:
    deck = settings.deck(room.evening, (leader.borrower or leader.key) if leader else None)
    if deck is None or game.deck is None:
        return None
    usable = deck.young if is_for_children(options) else deck.size
    lacking = 0 if deck.mixed else game.deck.lacking(usable, options, seat_count, tables)
    return wire.DeckView(deck.id, deck.name, deck.size, deck.mixed, lacking)


@lru_cache(maxsize=64)  # drawing a village takes far longer than the rest of the message
def _preview(game_id: str, options: Record, seat_count: int) -> Raw | None:
    preview = GAMES[game_id].preview
    return Raw(encode(preview.show(options, seat_count))) if preview else None
