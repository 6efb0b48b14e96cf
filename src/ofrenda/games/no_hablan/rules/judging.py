"""An open call: the blame if it needs one, the plea, the vote and the verdict.

Only a person's word convicts. When nobody speaks up, the call moves on or lapses.
"""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import (
    Admitted,
    Called,
    Cleared,
    Disputed,
    KeptSilent,
    Log,
    StoodBy,
    Voted,
    Withdrew,
)
from ofrenda.games.no_hablan.moves import Blame, Plead, Vote
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import Call, Phase
from ofrenda.games.no_hablan.rules import lives, turns
from ofrenda.games.no_hablan.state import State


def voters(state: State, call: Call) -> tuple[Seat, ...]:
    """The people with no part in the call."""
    return tuple(seat for seat in state.people() if seat not in call.parties)


def last_word(state: State, call: Call) -> Seat | None:
    """With nobody to vote, who decides: the caller or, on the referee's call, the carrier."""
    if voters(state, call):
        return None
    accusers = (seat for seat in call.parties if seat != call.accused and not state.is_bot(seat))
    return next(accusers, None)


def blame(state: State, seat: Seat, move: Blame, log: Log) -> State:
    call = _awaiting(state, seat, move.call, Phase.BLAME)
    if move.speaker is None:
        rest = replace(call, awaited=_without(call.awaited, seat))
        return _updated(state, rest) if rest.awaited else _clear(state, call, log)
    if move.speaker not in call.suspects:
        raise IllegalMove(Code.BAD_TARGET)
    accused = (move.speaker,)
    call = replace(call, phase=Phase.PLEA, suspects=accused, awaited=accused, blamer=seat)
    log.append(Called(seat, move.speaker, call.card))
    return convict(state, call, log) if seat == move.speaker else _updated(state, call)


def plead(state: State, seat: Seat, move: Plead, log: Log) -> State:
    call = _awaiting(state, seat, move.call, Phase.PLEA)
    if state.is_bot(seat) and not call.against_bot:
        # The bot has taken over from the accused, and cannot know what they said.
        return time_out(state, call, log, excused=True)
    if move.guilty:
        log.append(Admitted(seat))
        return convict(state, call, log)
    log.append(Disputed(seat))
    return put_to_vote(state, call, log)


def put_to_vote(state: State, call: Call, log: Log) -> State:
    if jury := voters(state, call):
        return _updated(state, replace(call, phase=Phase.VOTE, awaited=jury))
    if (accuser := last_word(state, call)) is not None:
        return _updated(state, replace(call, phase=Phase.VOTE, awaited=(accuser,), no_jury=True))
    return _clear(state, call, log, lapsed=True)


def vote(state: State, seat: Seat, move: Vote, log: Log) -> State:
    call = _awaiting(state, seat, move.call, Phase.VOTE)
    # A bot that has taken over from a voter heard nothing, so it abstains.
    guilty = None if state.is_bot(seat) else move.guilty
    if call.no_jury:
        return _stand_or_withdraw(state, seat, call, guilty, log)
    call = replace(
        call,
        awaited=_without(call.awaited, seat),
        ayes=call.ayes + (guilty is True),
        noes=call.noes + (guilty is False),
    )
    return _updated(state, call) if call.awaited else _count(state, call, call.noes, log)


def _stand_or_withdraw(
    state: State, seat: Seat, call: Call, stands: bool | None, log: Log
) -> State:
    if stands is None:
        return _clear(state, call, log, lapsed=True)
    log.append(StoodBy(seat) if stands else Withdrew(seat))
    return convict(state, call, log) if stands else _clear(state, call, log)


def time_out(state: State, call: Call, log: Log, *, excused: bool) -> State:
    """`excused` if those awaited may never have seen the call."""
    if call.phase is Phase.PLEA and (voters(state, call) or not excused):
        log.append(Disputed(call.accused, unanswered=True))
        return put_to_vote(state, call, log)
    if call.ayes or call.noes:
        # An excused voter might have said innocent, so guilt then takes a majority of them all.
        return _count(state, call, call.noes + (len(call.awaited) if excused else 0), log)
    return _clear(state, call, log, lapsed=True)


def _count(state: State, call: Call, against: int, log: Log) -> State:
    log.append(Voted(call.accused, call.ayes, call.noes, missing=len(call.awaited)))
    if call.ayes > against:
        return convict(state, call, log)
    return _clear(state, call, log, lapsed=call.ayes > call.noes)


def convict(state: State, call: Call, log: Log) -> State:
    state = _closed(state, call)
    if call.word is None:
        log.append(KeptSilent(call.accused))
        return lives.lose(state, call.accused, None, log)
    return turns.crown(lives.pay(state, call.accused, call.word, log), call.accused, log)


def _clear(state: State, call: Call, log: Log, *, lapsed: bool = False) -> State:
    log.append(Cleared(None if call.phase is Phase.BLAME else call.accused, lapsed))
    state = _closed(state, call)
    if call.word and state.house.talk is Mode.LISTEN:
        # Speech takes seconds to recognise, so the referee may be about to report this same
        # slip. A moment's immunity keeps it from being called twice.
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
