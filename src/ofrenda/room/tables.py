"""A match's life on its table: started, played, finished and cleared away."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec.json import encode
from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove, Match, MatchCode, Outcome, Pace, Rng, Seat, Setup
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Ask, Pause, Play, Skip
from ofrenda.protocol.updates import Signal
from ofrenda.room import roles, seats, settings
from ofrenda.room.inputs import Asked, Heard
from ofrenda.room.records import Chair, Evening, Finished, Result, Table
from ofrenda.room.state import Advance, Change, LiveTable, Notice, Room, Scene

MOST_RESULTS = 500
STEPS_LOGGED = 1000
_CARDS_REMEMBERED = 1000


def start(room: Room, key: str, asked: Asked, rng: Rng) -> Change:
    evening = room.evening
    if evening.is_playing:
        raise IllegalMove(RoomCode.GAME_IN_PROGRESS)
    if len(evening.results) >= MOST_RESULTS:
        raise IllegalMove(RoomCode.TOO_MANY_GAMES, most=MOST_RESULTS)
    if settings.deck(evening, key) and asked.deck is None:
        raise IllegalMove(RoomCode.NO_SUCH_DECK)
    chairs = tuple(Chair(guest.id) for guest in seats.lineup(evening, room.here))
    table = Table(f"{rng.below(2**80):020x}", evening.game, asked.seed, evening.language, chairs)
    seen = evening.seen.get(evening.game, ())
    setup = Setup(
        seats.players(evening, table),
        table.language,
        evening.clean,
        seen,
        asked.deck,
        asked.remembered,
    )
    match = Match.start(GAMES[table.game], settings.options(evening), setup, table.seed)
    evening = replace(evening, tables=(table,), altar=False)
    room = replace(room, evening=evening, tables={}, readings=())
    return Change(room, (Advance(table.match, match),))


def play(room: Room, key: str, request: Play) -> Change:
    match, seat = _seated(room, key, request.match)
    move = _read(request.move, match.game.move)
    return Change(room, (Advance(request.match, match.play(seat, move, request.wait), seat, move),))


def ask(room: Room, key: str, request: Ask) -> Change:
    match, seat = _seated(room, key, request.match)
    if not (questions := match.game.questions):
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=f"{match.game.id} takes no questions")
    answer, signal = questions.peek(match.state, seat, _read(request.question, questions.question))
    notices = (Notice(Signal(seat, signal), table=request.match),) if signal else ()
    return Change(room, notices=notices, answer=answer)


def hear(room: Room, heard: Heard) -> Change:
    if any(table.match == heard.match and not table.paused for table in room.evening.tables):
        match = _scene(room, heard.match).match
        if after := match.hear(heard.speaker, heard.phrase, heard.candidates):
            return Change(room, (Advance(heard.match, after),))
    return Change(room)


def skip(room: Room, key: str, request: Skip) -> Change:
    """With the leader away, any player moves a show along: that decides nothing."""
    guest = roles.joined(room, key)
    may_lead_show = room.leader not in room.here and seats.playing_at(room.evening, guest)
    if not may_lead_show:
        roles.leading(room, key)
    table, scene = _named(room.evening, request.match), _scene(room, request.match)
    is_show = all(wait.pace is Pace.SHOW for wait in scene.waits if wait.id == request.wait)
    if not is_show or table.seat_of(guest) is None:
        roles.leading(room, key)
    return Change(room, (Advance(table.match, scene.match.excuse(request.wait)),))


def pause(evening: Evening, request: Pause) -> Evening:
    if not evening.tables:
        raise IllegalMove(RoomCode.NO_GAME)
    return replace(evening, tables=tuple(replace(t, paused=request.paused) for t in evening.tables))


def clear(room: Room, match_id: str) -> Change:
    """A match that is cut short has no replay, so nothing of it is kept."""
    evening, table = room.evening, _named(room.evening, match_id)
    live = room.tables.get(match_id)
    if not table.over:
        evening = _when_done(room, table, live.scene.match if live else None)
    evening = replace(evening, tables=tuple(t for t in evening.tables if t.match != match_id))
    rest = {match: each for match, each in room.tables.items() if match != match_id}
    forgotten = (match_id,) if live and not table.over else ()
    return Change(replace(room, evening=evening, tables=rest), forgotten=forgotten)


def delete_replay(room: Room, match_id: str) -> Change:
    """The marigolds stay. Whatever could hold a name from the match goes with it."""
    result = next((r for r in room.evening.results if r.match == match_id), None)
    if result is None:
        raise IllegalMove(RoomCode.NO_GAME)
    if any(table.match == match_id for table in room.evening.tables):
        room = clear(room, match_id).room
    awards = tuple(award for award in result.outcome.awards if not award.detail)
    bare = replace(result, outcome=replace(result.outcome, awards=awards), replay=False)
    results = tuple(bare if each is result else each for each in room.evening.results)
    evening = replace(room.evening, results=results, seen=room.evening.seen | {result.game: ()})
    return Change(replace(room, evening=evening), forgotten=(match_id,))


def reseatings(before: Room, room: Room) -> tuple[Advance, ...]:
    """The rules are told when a seat gets a new name, or passes between a person and a bot."""
    advances = []
    earlier = {table.match: table for table in before.evening.tables}
    for table in room.evening.tables if room.evening is not before.evening else ():
        if not table.over and table.match in room.tables:
            match = room.tables[table.match].scene.match
            were = seats.players(before.evening, earlier[table.match])
            for seat, player in enumerate(seats.players(room.evening, table)):
                if player != were[seat]:
                    match = match.reseat(seat, player)
                    advances.append(Advance(table.match, match))
    return tuple(advances)


def advance(room: Room, advances: Iterable[Advance]) -> Room:
    for match_id, match, _, _ in advances:
        scene = Scene(match)
        live = room.tables.get(match_id) or LiveTable(scene)
        log = (*live.log, encode(match.events))[-STEPS_LOGGED:] if match.events else live.log
        room = replace(room, tables=room.tables | {match_id: replace(live, scene=scene, log=log)})
        if scene.outcome:
            room = replace(room, evening=_finish(room, match_id, match, scene.outcome))
    return room


def finished(room: Room, advances: Iterable[Advance]) -> tuple[tuple[str, Finished], ...]:
    moved = {each.table for each in advances}
    return tuple(
        (table.match, Finished(table.game, table.language, seats.sitters(room.evening, table)))
        for table in room.evening.tables
        if table.over and table.match in moved
    )


def _finish(room: Room, match_id: str, match: Match, outcome: Outcome) -> Evening:
    table = _named(room.evening, match_id)
    result = Result(match_id, table.game, seats.sitters(room.evening, table), outcome)
    evening = seats.update(_when_done(room, table, match), replace(table, over=True))
    return replace(evening, results=(*evening.results, result))


def _when_done(room: Room, table: Table, match: Match | None) -> Evening:
    """What the evening remembers of a match, whether it was finished or cut short."""
    evening = room.evening
    if all(each.over or each is table for each in evening.tables):
        evening = seats.count_watchers(evening, room.here)
    shown = match.game.rules.seen(match.state) if match else ()
    earlier = [card for card in evening.seen.get(table.game, ()) if card not in shown]
    seen = (*earlier, *shown)[-_CARDS_REMEMBERED:]
    return replace(evening, seen=evening.seen | {table.game: seen})


def _named(evening: Evening, match_id: str) -> Table:
    for table in evening.tables:
        if table.match == match_id:
            return table
    raise IllegalMove(MatchCode.TOO_LATE if evening.tables else RoomCode.NO_GAME)


def _scene(room: Room, match_id: str) -> Scene:
    if match_id not in room.tables:
        raise IllegalMove(RoomCode.UNREADABLE_GAME)
    return room.tables[match_id].scene


def _seated(room: Room, key: str, match_id: str) -> tuple[Match, Seat]:
    table = _named(room.evening, match_id)
    seat = table.seat_of(room.evening.guest_with(key))
    if seat is None or table.chairs[seat].stand_in:
        raise IllegalMove(RoomCode.NOT_SEATED)
    if table.paused:
        raise IllegalMove(RoomCode.PAUSED)
    return _scene(room, match_id).match, seat


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    """Kept, since `msgspec.convert` would study the game's union anew for every move."""
    return msgspec.json.Decoder(kind)


def _read(value: Any, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(encode(value))
    except msgspec.ValidationError as error:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200]) from error
