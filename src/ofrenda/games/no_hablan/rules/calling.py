"""Who may accuse whom, and how a call opens. `judging` takes it from there."""

from collections.abc import Sequence

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, for_every_seat, put
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Called, Log
from ofrenda.games.no_hablan.moves import Accuse
from ofrenda.games.no_hablan.pieces import Call, Phase, Quote, Word
from ofrenda.games.no_hablan.rules import judging
from ofrenda.games.no_hablan.state import Table
from ofrenda.games.no_hablan.view import Catch


def catches(table: Table, seat: Seat) -> tuple[Catch, ...]:
    if table.is_bot(seat):
        return ()
    busy = Code.ONE_CALL if seat in [call.caller for call in table.calls] else None
    listed = [
        Catch(word.id, speakers, Code.WORD_IMMUNE if table.is_immune(word) else busy)
        for word in _callable(table)
        if (speakers := _speakers(table, seat, word))
    ]
    if silent := _silent(table, seat):
        listed.append(Catch(None, silent, busy))
    return tuple(listed)


@for_every_seat
def _callable(table: Table) -> Sequence[Word]:
    """Written words are the referee's to catch, but it is never sure of a verb."""
    if table.house.is_typed:
        return [word for word in table.words if word.is_chief]
    return table.words


def _speakers(table: Table, caller: Seat, word: Word) -> tuple[Seat, ...]:
    if word.is_chief:
        return () if table.house.is_typed and word.carrier == caller else (word.carrier,)
    if not (word.binds_carrier or word.carrier == caller or table.is_bot(word.carrier)):
        return ()
    return tuple(seat for seat in table.people() if word.binds(seat))


def _silent(table: Table, caller: Seat) -> tuple[Seat, ...]:
    """Those who were just asked. Aloud, a call can itself stand for this turn's question."""
    uncalled, asked = _answerable(table)
    may_ask = not table.house.is_typed and table.chat.asked[caller] != table.turns
    return tuple([seat for seat in (uncalled if may_ask else asked) if seat != caller])


@for_every_seat
def _answerable(table: Table) -> tuple[list[Seat], list[Seat]]:
    """The people with no call for silence against them, and those of them who were just asked."""
    called = [call.accused for call in table.calls if call.word is None]
    uncalled = [seat for seat in table.people() if seat not in called]
    return uncalled, [seat for seat in uncalled if _was_asked(table, seat)]


def _was_asked(table: Table, seat: Seat) -> bool:
    if table.question(seat):
        return not table.house.is_typed
    return table.chat.replied[seat] >= max(table.turns - 1, 1)


def accuse(table: Table, seat: Seat, move: Accuse, log: Log) -> Table:
    catch = next((catch for catch in catches(table, seat) if catch.word == move.word), None)
    if catch is None or move.speaker not in catch.speakers:
        raise IllegalMove(Code.NOT_YOUR_CALL)
    if catch.why:
        raise IllegalMove(catch.why)
    if move.word is None and not _was_asked(table, move.speaker):
        asked = put(table.chat.asked, seat, table.turns)
        table = replace(table, chat=replace(table.chat, asked=asked))
    word = None if move.word is None else table.word(move.word)
    return open_call(table, seat, move.speaker, word, log)


def open_call(
    table: Table,
    caller: Seat | None,
    accused: Seat,
    word: Word | None,
    log: Log,
    quote: Quote | None = None,
) -> Table:
    lay = word and replace(word, sketch=())
    call = Call(table.serial + 1, Phase.PLEA, lay, caller, (accused,), (accused,), quote)
    log.append(Called(caller, accused, call.card, quote))
    table = replace(table, serial=call.id, calls=(*table.calls, call))
    if word is None:
        chat = replace(table.chat, replied=put(table.chat.replied, accused, 0))
        return judging.put_to_vote(replace(drop_question(table, accused), chat=chat), call, log)
    # Owning up needs no plea.
    return judging.convict(table, call, log) if caller == accused else table


def open_inquiry(
    table: Table, suspects: tuple[Seat, ...], word: Word, quote: Quote, log: Log
) -> Table:
    """Ask the carrier who spoke. A bot cannot know, so for its word anyone may tell."""
    log.append(Called(None, None, word.card, quote))
    awaited = tuple(table.people()) if table.is_bot(word.carrier) else (word.carrier,)
    lay = replace(word, sketch=())
    call = Call(table.serial + 1, Phase.BLAME, lay, None, suspects, awaited, quote)
    return replace(table, serial=call.id, calls=(*table.calls, call))


def drop_question(table: Table, seat: Seat) -> Table:
    return replace(table, questions=tuple(q for q in table.questions if q.to != seat))
