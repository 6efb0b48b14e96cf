"""An open call: the blame if it needs one, the plea, the vote and the verdict."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Called, Cleared, Disputed, KeptSilent, Log
from ofrenda.games.no_hablan.moves import Blame, Plead, Vote
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import Call, Phase
from ofrenda.games.no_hablan.rules import lives, turns
from ofrenda.games.no_hablan.state import Table


def blame(table: Table, seat: Seat, move: Blame, log: Log) -> Table:
    call = _awaiting(table, seat, move.call, Phase.BLAME)
    if move.speaker is None:
        rest = replace(call, awaited=_without(call.awaited, seat))
        return _updated(table, rest) if rest.awaited else _clear(table, call, log)
    if move.speaker not in call.suspects:
        raise IllegalMove(Code.BAD_TARGET)
    accused = (move.speaker,)
    call = replace(call, phase=Phase.PLEA, suspects=accused, awaited=accused, blamer=seat)
    log.append(Called(seat, move.speaker, call.card, call.quote))
    return convict(table, call, log) if seat == move.speaker else _updated(table, call)


def plead(table: Table, seat: Seat, move: Plead, log: Log) -> Table:
    call = _awaiting(table, seat, move.call, Phase.PLEA)
    if move.guilty:
        return convict(table, call, log)
    log.append(Disputed(seat))
    return put_to_vote(table, call, log)


def put_to_vote(table: Table, call: Call, log: Log) -> Table:
    involved = (call.accused, call.caller, call.blamer, call.word and call.word.carrier)
    voters = tuple(seat for seat in table.people() if seat not in involved)
    return _count_when_all_in(table, replace(call, phase=Phase.VOTE, awaited=voters), log)


def vote(table: Table, seat: Seat, move: Vote, log: Log) -> Table:
    call = _awaiting(table, seat, move.call, Phase.VOTE)
    # A bot that took over a voter's seat has heard nothing.
    guilty = None if table.is_bot(seat) else move.guilty
    call = replace(
        call,
        awaited=_without(call.awaited, seat),
        ayes=call.ayes + (guilty is True),
        noes=call.noes + (guilty is False),
    )
    return _count_when_all_in(table, call, log)


def time_out(table: Table, call: Call, log: Log) -> Table:
    """The clock admits for the accused, counts the votes that are in, and blames nobody."""
    if call.phase is Phase.PLEA or call.ayes > call.noes:
        return convict(table, call, log)
    return _clear(table, call, log)


def convict(table: Table, call: Call, log: Log) -> Table:
    table = _closed(table, call)
    if call.word is None:
        log.append(KeptSilent(call.accused))
        return lives.lose(table, call.accused, None, log)
    return turns.crown(lives.pay(table, call.accused, call.word, log), call.accused, log)


def _count_when_all_in(table: Table, call: Call, log: Log) -> Table:
    return _updated(table, call) if call.awaited else time_out(table, call, log)


def _clear(table: Table, call: Call, log: Log) -> Table:
    log.append(Cleared(None if call.phase is Phase.BLAME else call.accused))
    table = _closed(table, call)
    if call.word and table.house.talk is Mode.LISTEN:
        # The referee is slower than a tap, and must not call the same slip again.
        return lives.hush(table, call.word.id, table.serial + 1)
    return table


def _awaiting(table: Table, seat: Seat, call_id: int, phase: Phase) -> Call:
    for call in table.calls:
        if call.id == call_id and call.phase is phase and seat in call.awaited:
            return call
    raise IllegalMove(Code.NOT_NOW)


def _updated(table: Table, call: Call) -> Table:
    return replace(table, calls=tuple(call if old.id == call.id else old for old in table.calls))


def _closed(table: Table, call: Call) -> Table:
    return replace(table, calls=tuple(other for other in table.calls if other.id != call.id))


def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
