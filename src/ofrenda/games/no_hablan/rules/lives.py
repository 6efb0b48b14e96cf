"""Gaining and losing lives, and what a slip costs."""

from msgspec.structs import replace

from ofrenda.engine import Seat, put
from ofrenda.games.no_hablan.cards import WINNING_LIVES, Kind, can_lose
from ofrenda.games.no_hablan.events import Caught, Gained, Log, Lost
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.rules import windows
from ofrenda.games.no_hablan.state import Table


def gain(
    table: Table, seat: Seat, source: Kind, log: Log, lives: int = 1, payer: Seat | None = None
) -> Table:
    lives = min(lives, WINNING_LIVES - table.lives[seat])
    if not lives:
        return table
    log.append(Gained(seat, lives, source, payer))
    return replace(table, lives=_plus(table.lives, seat, lives), gained=table.gained + lives)


def lose(table: Table, seat: Seat, source: Kind | None, log: Log) -> Table:
    if not can_lose(table.lives[seat]):
        return table
    log.append(Lost(seat, source))
    table = replace(table, lives=_plus(table.lives, seat, -1))
    return table if seat == table.turn else windows.open_for_loss(table, seat)


def strike(table: Table, seat: Seat, victim: Seat, source: Kind, log: Log) -> Table:
    tally = replace(table.tally, blows=_plus(table.tally.blows, seat, 1))
    return lose(replace(table, tally=tally), victim, source, log)


def pay(table: Table, speaker: Seat, word: Word, log: Log) -> Table:
    """The speaker has said the word, which may since have moved or left the table."""
    log.append(Caught(speaker, word.card, word.carrier))
    slips, catches = _plus(table.tally.slips, speaker, 1), table.tally.catches
    if word.rule is Kind.MIRROR:
        table = lose(table, speaker, word.rule, log)
    else:
        for seat in table.opponents(speaker) if word.binds_carrier else [word.carrier]:
            catches = _plus(catches, seat, table.lives[seat] < WINNING_LIVES)
            table = gain(table, seat, word.rule, log, payer=speaker)
    table = replace(table, tally=replace(table.tally, slips=slips, catches=catches))
    return table if table.house.is_typed else hush(table, word.id, table.serial + 1)


def hush(table: Table, word_id: int, spell: int) -> Table:
    """Make a word immune for a few seconds. Spell 0 ends that."""
    words = [replace(word, hush=spell) if word.id == word_id else word for word in table.words]
    return replace(table, words=tuple(words), serial=max(spell, table.serial))


def _plus(counts: tuple[int, ...], seat: Seat, change: int) -> tuple[int, ...]:
    return put(counts, seat, counts[seat] + change)
