"""Who may accuse whom, and how a call opens. `judging` takes it from there."""

from collections.abc import Sequence

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, put
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Called, Log
from ofrenda.games.no_hablan.moves import Accuse
from ofrenda.games.no_hablan.options import Mode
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
    """In writing the referee catches words itself, but it can miss a Tribe chief's verb."""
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
    """Those who were just asked. Aloud, a caller who has not asked this turn may name anyone,
    since the question may have been put without touching a phone."""
    may_ask = not state.house.is_typed and state.chat.asked[caller] != state.turns
    called = [call.accused for call in state.calls if call.word is None]
    return tuple(
        seat
        for seat in state.people()
        if seat != caller and seat not in called and (may_ask or _was_asked(state, seat))
    )


def _was_asked(state: State, seat: Seat) -> bool:
    if state.has_ignored(seat):
        return True
    if state.question(seat):
        return not state.house.is_typed
    answered = state.chat.replied[seat]
    return answered > 0 and answered >= state.turns - 1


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
    call = Call(
        id=state.serial + 1,
        phase=Phase.PLEA,
        word=lay,
        caller=caller,
        suspects=(accused,),
        awaited=(accused,),
        quote=quote,
        against_bot=state.is_bot(accused),
    )
    written = None if state.house.talk is Mode.LISTEN else quote
    log.append(Called(caller, accused, call.card, written))
    state = replace(state, serial=call.id, calls=(*state.calls, call))
    if word is None:
        chat = replace(state.chat, replied=put(state.chat.replied, accused, 0))
        state = replace(drop_questions(state, accused), chat=chat)
        # A silence goes straight to the vote. With nobody to vote, the accused is heard first.
        return judging.put_to_vote(state, call, log) if judging.voters(state, call) else state
    # Owning up needs no plea.
    return judging.convict(state, call, log) if caller == accused else state


def open_inquiry(
    state: State, suspects: tuple[Seat, ...], word: Word, quote: Quote, log: Log
) -> State:
    """Ask the carrier who spoke. A bot cannot know, so for its word anyone may tell."""
    log.append(Called(None, None, word.card))
    awaited = tuple(state.people()) if state.is_bot(word.carrier) else (word.carrier,)
    lay = replace(word, sketch=())
    call = Call(state.serial + 1, Phase.BLAME, lay, None, suspects, awaited, quote)
    return replace(state, serial=call.id, calls=(*state.calls, call))


def drop_questions(state: State, seat: Seat) -> State:
    """Whatever this seat was asked, in time or overdue."""
    return replace(
        state,
        questions=tuple(q for q in state.questions if q.to != seat),
        unanswered=tuple(q for q in state.unanswered if q.to != seat),
    )
