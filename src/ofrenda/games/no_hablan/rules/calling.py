"""Who may accuse whom, and how a call opens. `judging` takes it from there."""

from collections.abc import Sequence

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, put
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Called, Log
from ofrenda.games.no_hablan.moves import Accuse
from ofrenda.games.no_hablan.pieces import Call, Phase, Quote, Word
from ofrenda.games.no_hablan.rules import judging
from ofrenda.games.no_hablan.state import State
from ofrenda.games.no_hablan.view import Catch


def catches(state: State, seat: Seat) -> tuple[Catch, ...]:
    if state.is_bot(seat):
        return ()
    busy = Code.ONE_CALL if seat in [call.caller for call in state.calls] else None
    listed = [
        Catch(word.id, speakers, Code.WORD_IMMUNE if state.is_immune(word) else busy)
        for word in _callable(state)
        if (speakers := _speakers(state, seat, word))
    ]
    if silent := _silent(state, seat):
        listed.append(Catch(None, silent, busy))
    return tuple(listed)


def _callable(state: State) -> Sequence[Word]:
    """Written words are the referee's to catch, but it is never sure of a verb."""
    if state.house.is_typed:
        return [word for word in state.words if word.is_chief]
    return state.words


def _speakers(state: State, caller: Seat, word: Word) -> tuple[Seat, ...]:
    if word.is_chief:
        return () if state.house.is_typed and word.carrier == caller else (word.carrier,)
    if not (word.binds_carrier or word.carrier == caller or state.is_bot(word.carrier)):
        return ()
    return tuple(seat for seat in state.people() if word.binds(seat))


def _silent(state: State, caller: Seat) -> tuple[Seat, ...]:
    """Those who were just asked. Aloud, a call can itself stand for this turn's question."""
    uncalled, asked = _answerable(state)
    may_ask = not state.house.is_typed and state.chat.asked[caller] != state.turns
    return tuple(seat for seat in (uncalled if may_ask else asked) if seat != caller)


def _answerable(state: State) -> tuple[list[Seat], list[Seat]]:
    """The people with no call for silence against them, and those of them who were just asked."""
    called = [call.accused for call in state.calls if call.word is None]
    uncalled = [seat for seat in state.people() if seat not in called]
    return uncalled, [seat for seat in uncalled if _was_asked(state, seat)]


def _was_asked(state: State, seat: Seat) -> bool:
    if state.question(seat):
        return not state.house.is_typed
    return state.chat.replied[seat] >= max(state.turns - 1, 1)


def accuse(state: State, seat: Seat, move: Accuse, log: Log) -> State:
    catch = next((catch for catch in catches(state, seat) if catch.word == move.word), None)
    if catch is None or move.speaker not in catch.speakers:
        raise IllegalMove(Code.NOT_YOUR_CALL)
    if catch.why:
        raise IllegalMove(catch.why)
    if move.word is None and not _was_asked(state, move.speaker):
        asked = put(state.chat.asked, seat, state.turns)
        state = replace(state, chat=replace(state.chat, asked=asked))
    word = None if move.word is None else state.word(move.word)
    return open_call(state, seat, move.speaker, word, log)


def open_call(
    state: State,
    caller: Seat | None,
    accused: Seat,
    word: Word | None,
    log: Log,
    quote: Quote | None = None,
) -> State:
    lay = word and replace(word, sketch=())
    call = Call(state.serial + 1, Phase.PLEA, lay, caller, (accused,), (accused,), quote)
    log.append(Called(caller, accused, call.card, quote))
    state = replace(state, serial=call.id, calls=(*state.calls, call))
    if word is None:
        chat = replace(state.chat, replied=put(state.chat.replied, accused, 0))
        return judging.put_to_vote(replace(drop_question(state, accused), chat=chat), call, log)
    # Owning up needs no plea.
    return judging.convict(state, call, log) if caller == accused else state


def open_inquiry(
    state: State, suspects: tuple[Seat, ...], word: Word, quote: Quote, log: Log
) -> State:
    """Ask the carrier who spoke. A bot cannot know, so for its word anyone may tell."""
    log.append(Called(None, None, word.card, quote))
    awaited = tuple(state.people()) if state.is_bot(word.carrier) else (word.carrier,)
    lay = replace(word, sketch=())
    call = Call(state.serial + 1, Phase.BLAME, lay, None, suspects, awaited, quote)
    return replace(state, serial=call.id, calls=(*state.calls, call))


def drop_question(state: State, seat: Seat) -> State:
    return replace(state, questions=tuple(q for q in state.questions if q.to != seat))
