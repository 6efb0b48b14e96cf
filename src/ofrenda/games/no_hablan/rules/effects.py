"""What each card does, once it is known to be legal and has left its hand."""

from collections.abc import Callable

from msgspec.structs import replace

from ofrenda.engine import Rng, Seat
from ofrenda.games.no_hablan.cards import FULL_HAND, MIRRORS, Card, Kind
from ofrenda.games.no_hablan.events import Log
from ofrenda.games.no_hablan.moves import Play
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.rules import dealing, lives, windows
from ofrenda.games.no_hablan.state import Table

STAY_IN_PLAY = MIRRORS | {Kind.WORD, Kind.BLANK, Kind.TRIBE_CHIEF, Kind.MEMORIES}


def gain_life(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    return lives.gain(table, seat, move.card.kind, log)


def giant_heart(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    return lives.gain(table, seat, move.card.kind, log, lives=2)


def gift_life(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    return lives.gain(table, move.at[0], move.card.kind, log)


def transfer_life(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    victim, heir = move.at
    table = lives.strike(table, seat, victim, move.card.kind, log)
    return lives.gain(table, heir, move.card.kind, log, payer=victim)


def steal_life(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    victim = move.at[0] if move.at else None
    if victim is not None:
        table = lives.strike(table, seat, victim, move.card.kind, log)
    return lives.gain(table, seat, move.card.kind, log, payer=victim)


def eliminate_life(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    if move.gift:
        return gift_life(table, seat, move, rng, log)
    return lives.strike(table, seat, move.at[0], move.card.kind, log)


def eye_for_an_eye(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    table = lives.strike(table, seat, move.at[0], move.card.kind, log)
    return lives.lose(table, seat, move.card.kind, log)


def body_swap(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    return windows.open_for_swap(table, seat, move.at[0])


def empty_coffin(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    return replace(table, swap=None)


def revenge(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    return dealing.renew_hand(table, move.at[0], rng, log)


def mazazo(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    return replace(table, marked=table.marked + move.at)


def eternal_rest(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    loss = table.loss(seat)
    assert loss
    table = windows.reopen(table, replace(loss, lives=loss.lives - 1))
    return lives.gain(table, seat, move.card.kind, log)


def plan_ahead(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    loss = table.loss(seat)
    assert loss
    if seat in table.marked:
        return dealing.block_draw(table, seat, log)
    room = FULL_HAND - 1 - len(table.hands[seat])
    return windows.reopen(table, replace(loss, draws=min(loss.draws + 2, room)))


def lay_word(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    number = table.serial + 1
    sketch = move.sketch if move.card.kind is Kind.BLANK else ()
    word = Word(number, move.at[0], move.card, sketch=sketch, hush=number)
    return replace(table, words=(*table.words, word), serial=number)


def enchant(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    word = table.word(move.at[0])
    return _changed(table, replace(word, enchantments=(*word.enchantments, move.card.kind)))


def necrographic_error(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    a, b = map(table.word, move.at)
    return _changed(_changed(table, replace(a, carrier=b.carrier)), replace(b, carrier=a.carrier))


def remember(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    word, enchantment = table.word(move.at[0]), move.at[1]
    if enchantment:
        table = _changed(table, replace(word, enchantments=word.enchantments[:-1]))
        return replace(table, discards=(*table.discards, Card(word.enchantments[-1])))
    wiped = Card(Kind.BLANK) if word.card.kind is Kind.BLANK else word.card
    return replace(
        table,
        words=tuple([other for other in table.words if other is not word]),
        discards=(*table.discards, wiped, *map(Card, word.enchantments)),
    )


def _changed(table: Table, word: Word) -> Table:
    return replace(table, words=tuple([word if old.id == word.id else old for old in table.words]))


EFFECTS: dict[Kind, Callable[[Table, Seat, Play, Rng, Log], Table]] = {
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
