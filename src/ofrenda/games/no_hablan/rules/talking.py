"""Lines and questions. Whatever is written, by a person or a bot, is refereed at once."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, put
from ofrenda.games.no_hablan import referee
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Asked, KeptSilent, Log, Spoke
from ofrenda.games.no_hablan.moves import Ask
from ofrenda.games.no_hablan.pieces import Line, Question, Quote, Word
from ofrenda.games.no_hablan.rules import calling, lives
from ofrenda.games.no_hablan.state import Table

KEPT_LINES = 6
KEPT_ECHOES = 160
MOST_CALLS = 3
"""Open at once against one Tribe chief: as many as a screen has room for."""


def writes(table: Table, seat: Seat) -> bool:
    return table.house.is_typed or table.is_bot(seat)


def askable(table: Table, seat: Seat) -> tuple[Seat, ...]:
    if table.chat.asked[seat] == table.turns:
        return ()
    if not table.questions:
        return table.opponents(seat)
    busy = [question.to for question in table.questions]
    return tuple([other for other in table.opponents(seat) if other not in busy])


def say(table: Table, seat: Seat, text: str, log: Log) -> Table:
    if not writes(table, seat):
        raise IllegalMove(Code.SAY_IT_ALOUD)
    if not (text := referee.tidy(text, referee.LONGEST_LINE, table.house)):
        raise IllegalMove(Code.NOTHING_SAID)
    return _utter(table, seat, text, None, log)


def ask(table: Table, seat: Seat, move: Ask, log: Log) -> Table:
    if table.chat.asked[seat] == table.turns:
        raise IllegalMove(Code.ONE_QUESTION)
    if move.to not in askable(table, seat):
        is_busy = move.to != seat and table.question(move.to)
        raise IllegalMove(Code.ALREADY_ASKED if is_busy else Code.BAD_TARGET)
    text = referee.tidy(move.text, referee.LONGEST_LINE, table.house)
    if referee.has_words(text):
        table = _utter(table, seat, text, move.to, log)
    elif writes(table, seat) or table.is_bot(move.to):
        raise IllegalMove(Code.NOTHING_SAID)
    else:
        log.append(Asked(seat, move.to))
    number = table.serial + 1
    return replace(
        table,
        serial=number,
        questions=(*table.questions, Question(number, seat, move.to, text)),
        chat=replace(table.chat, asked=put(table.chat.asked, seat, table.turns)),
    )


def reply_aloud(table: Table, seat: Seat) -> Table:
    if writes(table, seat) or not table.question(seat):
        raise IllegalMove(Code.NOT_NOW)
    return _answered(table, seat)


def time_out(table: Table, seat: Seat, log: Log) -> Table:
    """The referee knows of a silence only in writing. Aloud, someone has to call it."""
    if not writes(table, seat):
        return _answered(table, seat)
    log.append(KeptSilent(seat))
    return lives.lose(calling.drop_question(table, seat), seat, None, log)


def _answered(table: Table, seat: Seat) -> Table:
    chat = replace(table.chat, replied=put(table.chat.replied, seat, table.turns))
    return replace(calling.drop_question(table, seat), chat=chat)


def _utter(table: Table, seat: Seat, text: str, to: Seat | None, log: Log) -> Table:
    found = [
        (word, spans)
        for word in table.words
        if word.binds(seat) and not word.is_fresh
        if (spans := referee.slips(word, text, table.house))
    ]
    sure = [(word, spans) for word, spans in found if not word.is_chief]
    quote = referee.marked(text, [span for _, spans in sure for span in spans])
    carriers = tuple(word.carrier for word, _ in sure)
    table = _record(table, Line(table.serial + 1, table.turns, seat, quote, to, carriers), log)
    for word, spans in found:
        if not word.is_chief:
            table = lives.pay(table, seat, word, log)
        elif _may_call(table, word):
            table = calling.open_call(table, None, seat, word, log, referee.marked(text, spans))
    if table.question(seat) and referee.has_words(text):
        table = _answered(table, seat)
        if not table.is_bot(seat) and referee.sounds_foreign(text, table.house):
            table = calling.open_call(table, None, seat, None, log, Quote(text))
    return table


def _may_call(table: Table, chief: Word) -> bool:
    """In writing an open call is no shelter, or stalling one would buy free verbs."""
    if not table.house.is_typed:
        return not table.is_called(chief)
    return sum(call.accused == chief.carrier for call in table.calls) < MOST_CALLS


def _record(table: Table, line: Line, log: Log) -> Table:
    log.append(Spoke(line))
    echoes = table.chat.echoes
    if table.is_bot(line.seat):
        echoes = (*echoes, referee.fingerprint(line.quote.text))[-KEPT_ECHOES:]
    chat = replace(table.chat, lines=(*table.chat.lines, line)[-KEPT_LINES:], echoes=echoes)
    return replace(table, serial=line.id, chat=chat)
