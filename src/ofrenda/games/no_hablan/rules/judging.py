"""An open call: the blame if it needs one, the plea, the vote and the verdict."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Called, Cleared, Disputed, KeptSilent, Log
from ofrenda.games.no_hablan.moves import Blame, Plead, Vote
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import Call, Phase
from ofrenda.games.no_hablan.rules import lives, turns
from ofrenda.games.no_hablan.state import State


def blame(state: State, seat: Seat, move: Blame, log: Log) -> State:
    call = _awaiting(state, seat, move.call, Phase.BLAME)
    if move.speaker is None:
        rest = replace(call, awaited=_without(call.awaited, seat))
        return _updated(state, rest) if rest.awaited else _clear(state, call, log)
    if move.speaker not in call.suspects:
        raise IllegalMove(Code.BAD_TARGET)
    accused = (move.speaker,)
    call = replace(call, phase=Phase.PLEA, suspects=accused, awaited=accused, blamer=seat)
    log.append(Called(seat, move.speaker, call.card, call.quote))
    return convict(state, call, log) if seat == move.speaker else _updated(state, call)


def plead(state: State, seat: Seat, move: Plead, log: Log) -> State:
    call = _awaiting(state, seat, move.call, Phase.PLEA)
    if move.guilty:
        return convict(state, call, log)
    log.append(Disputed(seat))
    return put_to_vote(state, call, log)


def put_to_vote(state: State, call: Call, log: Log) -> State:
    involved = (call.accused, call.caller, call.blamer, call.word and call.word.carrier)
    voters = tuple(seat for seat in state.people() if seat not in involved)
    return _count_when_all_in(state, replace(call, phase=Phase.VOTE, awaited=voters), log)


def vote(state: State, seat: Seat, move: Vote, log: Log) -> State:
    call = _awaiting(state, seat, move.call, Phase.VOTE)
    # A bot that took over a voter's seat has heard nothing.
    guilty = None if state.is_bot(seat) else move.guilty
    call = replace(
        call,
        awaited=_without(call.awaited, seat),
        ayes=call.ayes + (guilty is True),
        noes=call.noes + (guilty is False),
    )
    return _count_when_all_in(state, call, log)


def time_out(state: State, call: Call, log: Log) -> State:
    """The clock admits for the accused, counts the votes that are in, and blames nobody."""
    if call.phase is Phase.PLEA or call.ayes > call.noes:
        return convict(state, call, log)
    return _clear(state, call, log)


def convict(state: State, call: Call, log: Log) -> State:
    state = _closed(state, call)
    if call.word is None:
        log.append(KeptSilent(call.accused))
        return lives.lose(state, call.accused, None, log)
    return turns.crown(lives.pay(state, call.accused, call.word, log), call.accused, log)


def _count_when_all_in(state: State, call: Call, log: Log) -> State:
    return _updated(state, call) if call.awaited else time_out(state, call, log)


def _clear(state: State, call: Call, log: Log) -> State:
    log.append(Cleared(None if call.phase is Phase.BLAME else call.accused))
    state = _closed(state, call)
    if call.word and state.house.talk is Mode.LISTEN:
        # The referee is slower than a tap, and must not call the same slip again.
        return lives.hush(state, call.word.id, state.serial + 1)
    return state


def _awaiting(state: State, seat: Seat, call_id: int, phase: Phase) -> Call:
    for call in state.calls:
        if call.id == call_id and call.phase is phase and seat in call.awaited:
            return call
    raise IllegalMove(Code.NOT_NOW)


def _updated(state: State, call: Call) -> State:
    return replace(state, calls=tuple(call if old.id == call.id else old for old in state.calls))


def _closed(state: State, call: Call) -> State:
    return replace(state, calls=tuple(other for other in state.calls if other.id != call.id))


def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
