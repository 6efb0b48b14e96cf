"""What each card does, once it is known to be legal and has left its hand."""

from collections.abc import Callable

from msgspec.structs import replace

from ofrenda.engine import Rng, Seat
from ofrenda.games.no_hablan.cards import FULL_HAND, MIRRORS, Card, Kind
from ofrenda.games.no_hablan.events import Log, SwapCancelled
from ofrenda.games.no_hablan.moves import Play
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.rules import dealing, lives, windows
from ofrenda.games.no_hablan.state import State

STAY_IN_PLAY = MIRRORS | {Kind.WORD, Kind.BLANK, Kind.TRIBE_CHIEF, Kind.MEMORIES}


def gain_life(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    return lives.gain(state, seat, move.card.kind, log)


def giant_heart(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    return lives.gain(state, seat, move.card.kind, log, lives=2)


def gift_life(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    return lives.gain(state, move.at[0], move.card.kind, log)


def transfer_life(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    victim, heir = move.at
    state = lives.strike(state, seat, victim, move.card.kind, log)
    return lives.gain(state, heir, move.card.kind, log, payer=victim)


def steal_life(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    victim = move.at[0] if move.at else None
    if victim is not None:
        state = lives.strike(state, seat, victim, move.card.kind, log)
    return lives.gain(state, seat, move.card.kind, log, payer=victim)


def eliminate_life(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    if move.gift:
        return gift_life(state, seat, move, rng, log)
    return lives.strike(state, seat, move.at[0], move.card.kind, log)


def eye_for_an_eye(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    state = lives.strike(state, seat, move.at[0], move.card.kind, log)
    return lives.lose(state, seat, move.card.kind, log)


def body_swap(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    # With real cards, whoever taps it in need not be one of the two.
    mover, other = move.at if state.house.real_cards else (seat, *move.at)
    return windows.open_for_swap(state, mover, other)


def empty_coffin(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    assert state.swap
    log.append(SwapCancelled(state.swap.seats))
    return replace(state, swap=None)


def revenge(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    return dealing.renew_hand(state, move.at[0], rng, log)


def mazazo(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    return replace(state, marked=state.marked + move.at)


def eternal_rest(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    loss = state.loss(seat)
    assert loss
    state = windows.reopen(state, replace(loss, lives=loss.lives - 1))
    return lives.gain(state, seat, move.card.kind, log)


def plan_ahead(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    loss = state.loss(seat)
    assert loss
    if seat in state.marked:
        return dealing.block_draw(state, seat, log)
    room = FULL_HAND - 1 - len(state.hands[seat])
    return windows.reopen(state, replace(loss, draws=min(loss.draws + 2, room)))


def lay_word(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    number = state.serial + 1
    sketch = move.sketch if move.card.kind is Kind.BLANK else ()
    word = Word(number, move.at[0], move.card, sketch=sketch, hush=number)
    return replace(state, words=(*state.words, word), serial=number)


def enchant(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    word = state.word(move.at[0])
    return _changed(state, replace(word, enchantments=(*word.enchantments, move.card.kind)))


def necrographic_error(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    a, b = map(state.word, move.at)
    return _changed(_changed(state, replace(a, carrier=b.carrier)), replace(b, carrier=a.carrier))


def remember(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    word, enchantment = state.word(move.at[0]), move.at[1]
    if enchantment:
        state = _changed(state, replace(word, enchantments=word.enchantments[:-1]))
        return replace(state, discards=(*state.discards, Card(word.enchantments[-1])))
    wiped = Card(Kind.BLANK) if word.card.kind is Kind.BLANK else word.card
    return replace(
        state,
        words=tuple(other for other in state.words if other is not word),
        discards=(*state.discards, wiped, *map(Card, word.enchantments)),
    )


def _changed(state: State, word: Word) -> State:
    return replace(state, words=tuple(word if old.id == word.id else old for old in state.words))


EFFECTS: dict[Kind, Callable[[State, Seat, Play, Rng, Log], State]] = {
    Kind.GAIN_LIFE: gain_life,
    Kind.GIANT_HEART: giant_heart,
    Kind.GIFT_LIFE: gift_life,
    Kind.TRANSFER_LIFE: transfer_life,
    Kind.STEAL_LIFE: steal_life,
    Kind.ELIMINATE_LIFE: eliminate_life,
    Kind.EYE_FOR_AN_EYE: eye_for_an_eye,
    Kind.BODY_SWAP: body_swap,
    Kind.WORD: lay_word,
    Kind.BLANK: lay_word,
    Kind.TRIBE_CHIEF: lay_word,
    Kind.WORD_REMEMBER: remember,
    Kind.WORD_MIRROR: enchant,
    Kind.MEMORIES: enchant,
    Kind.REVENGE: revenge,
    Kind.FREE_LIFE: gain_life,
    Kind.ETERNAL_REST: eternal_rest,
    Kind.PLAN_AHEAD: plan_ahead,
    Kind.MAZAZO: mazazo,
    Kind.NECROGRAPHIC_ERROR: necrographic_error,
    Kind.EMPTY_COFFIN: empty_coffin,
    Kind.REMEMBER: remember,
    Kind.MIRROR: enchant,
}
"""Lightning has none: it only lets another card be played."""
