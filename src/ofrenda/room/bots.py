"""When each bot at a table will act, and what it will do."""

import logging
from typing import NamedTuple

from msgspec.structs import replace

from ofrenda.engine import Match, Rng, Seat, Tagged
from ofrenda.room import clocks, guests
from ofrenda.room.records import Evening, Table
from ofrenda.room.state import Advance, Change, Plan, Room
from ofrenda.room.tables import named

log = logging.getLogger(__name__)


class Due(NamedTuple):
    due: float
    table: str
    seat: Seat


def follow(before: Room, room: Room, now: float, rng: Rng) -> Room:
    tables = dict(room.tables)
    earlier = {table.match: table for table in before.evening.tables}
    for table in room.evening.tables:
        if table.match in tables:
            plans = _plans(room, table, earlier.get(table.match, table), now, rng)
            tables[table.match] = replace(tables[table.match], plans=plans)
    return replace(room, tables=tables)


def first_due(room: Room, now: float) -> Due | None:
    dues = [
        Due(plan.due, match, seat)
        for match, table in room.tables.items()
        for seat, plan in table.plans.items()
        if plan.move and plan.due <= now
    ]
    return min(dues, default=None)


def act(room: Room, bot: Due) -> Change:
    """If the game has moved on while the bot pondered, it looks again."""
    live = room.tables[bot.table]
    table = named(room.evening, bot.table)
    match, (_, step, move) = live.scene.match, live.plans[bot.seat]
    if step != match.number:
        move = _choose(match, bot.seat, _seated(room.evening, table)[bot.seat])
    idle = replace(live, plans=live.plans | {bot.seat: Plan(bot.due, match.number, None)})
    advances = (Advance(bot.table, match.play(bot.seat, move), bot.seat, move),) if move else ()
    return Change(replace(room, tables=room.tables | {bot.table: idle}), advances)


def _plans(room: Room, table: Table, earlier: Table, now: float, rng: Rng) -> dict[Seat, Plan]:
    """Each bot that has no move in mind is asked once a step."""
    live, plans = room.tables[table.match], {}
    match, seated = live.scene.match, _seated(room.evening, table)
    for seat, kind in seated.items() if seated and clocks.is_running(room, table) else ():
        plan = live.plans.get(seat)
        if plan is None or (plan.move is None and plan.step != match.number):
            move, due = _choose(match, seat, kind), now
            # A bot that has just taken a seat acts at once: the table has waited enough.
            if move and earlier.chairs[seat] == table.chairs[seat]:
                due += (
                    match.game.ponder(move) * room.policy.bot_tempo * (0.6 + 0.8 * rng.fraction())
                )
            plan = Plan(due, match.number, move)
        plans[seat] = plan
    return plans


def _seated(evening: Evening, table: Table) -> dict[Seat, str | None]:
    """The kind of bot in each seat that one plays."""
    chairs = () if table.over else table.chairs
    sitting = [(guests.find(evening, chair.guest), chair.stand_in) for chair in chairs]
    return {seat: g.kind for seat, (g, stand_in) in enumerate(sitting) if g.is_bot or stand_in}


def _choose(match: Match, seat: Seat, kind: str | None) -> Tagged | None:
    bots = match.game.bots
    bot = bots.get(kind or "") or next(iter(bots.values()))
    try:
        move: Tagged | None = bot.choose(match.view(seat), Rng(match.seed, match.number, seat))
    except Exception:  # a bug in a bot must not refuse the move of the person before it
        log.exception("a %s bot failed to choose", match.game.id)
        return None
    return move
