"""Gaining and losing lives, and what a slip costs."""

from msgspec.structs import replace

from ofrenda.engine import Seat, put
from ofrenda.games.no_hablan.cards import WINNING_LIVES, Kind, can_lose
from ofrenda.games.no_hablan.events import Caught, Gained, Log, Lost, Spared
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.rules import windows
from ofrenda.games.no_hablan.state import State


def gain(
    state: State, seat: Seat, source: Kind, log: Log, lives: int = 1, payer: Seat | None = None
) -> State:
    lives = min(lives, WINNING_LIVES - state.lives[seat])
    if not lives:
        return state
    log.append(Gained(seat, lives, source, payer))
    return replace(state, lives=_plus(state.lives, seat, lives), gained=state.gained + lives)


def lose(state: State, seat: Seat, source: Kind | None, log: Log) -> State:
    if not can_lose(state.lives[seat]):
        log.append(Spared(seat, state.lives[seat]))
        return state
    log.append(Lost(seat, source))
    state = replace(state, lives=_plus(state.lives, seat, -1))
    if seat == state.turn or state.house.real_cards:
        return state
    return windows.open_for_loss(state, seat)


def strike(state: State, seat: Seat, victim: Seat, source: Kind, log: Log) -> State:
    tally = replace(state.tally, blows=_plus(state.tally.blows, seat, 1))
    return lose(replace(state, tally=tally), victim, source, log)


def pay(state: State, speaker: Seat, word: Word, log: Log) -> State:
    """The speaker has said the word, which may since have moved or left the table."""
    log.append(Caught(speaker, word.card, word.carrier))
    slips, catches = _plus(state.tally.slips, speaker, 1), state.tally.catches
    if word.rule is Kind.MIRROR:
        state = lose(state, speaker, word.rule, log)
    else:
        for seat in state.opponents(speaker) if word.binds_carrier else [word.carrier]:
            catches = _plus(catches, seat, state.lives[seat] < WINNING_LIVES)
            state = gain(state, seat, word.rule, log, payer=speaker)
    state = replace(state, tally=replace(state.tally, slips=slips, catches=catches))
    return state if state.house.is_typed else hush(state, word.id, state.serial + 1)


def hush(state: State, word_id: int, number: int) -> State:
    """Make a word immune for a few seconds. The number names that wait, and 0 ends it."""
    words = [replace(word, hush=number) if word.id == word_id else word for word in state.words]
    return replace(state, words=tuple(words), serial=max(number, state.serial))


def _plus(counts: tuple[int, ...], seat: Seat, change: int) -> tuple[int, ...]:
    return put(counts, seat, counts[seat] + change)
