"""Which cards may be drawn and played, and at what. The rules and the view both ask here."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from ofrenda.engine import Seat
from ofrenda.games.no_hablan.cards import (
    DECK_OF,
    DECKS,
    FULL_HAND,
    INTERRUPTIONS,
    LIGHTNING,
    WORD_SLOTS,
    Card,
    Deck,
    Kind,
    can_lose,
)
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.pieces import DRAW, PLAY, Aim, Word
from ofrenda.games.no_hablan.state import Cards, Table
from ofrenda.games.no_hablan.view import Offer

Aims = tuple[Aim, ...]
Finder = Callable[[Table, Seat], Aims]
Moment = dict[Kind, Code | None]
"""Why each kind of card must wait, whatever its targets."""

_PLAYABLE_DECKS = (Deck.ACTION, Deck.WORD)
_ANSWERS = (Kind.ETERNAL_REST, Kind.PLAN_AHEAD, Kind.EMPTY_COFFIN)


def is_drawing(table: Table, seat: Seat) -> bool:
    if table.losses:
        loss = table.loss(seat)
        return loss is not None and loss.draws > 0
    return seat == table.turn and table.stage is DRAW and not table.swap


def draws(table: Table, seat: Seat) -> tuple[Deck, ...]:
    if not is_drawing(table, seat):
        return ()
    decks = _PLAYABLE_DECKS if _needs_playable(table.hands[seat]) else DECKS
    if all(table.piles.values()):
        return decks
    return tuple([deck for deck in decks if table.piles[deck] or not _is_spent(table, deck)])


def why_not_deck(table: Table, seat: Seat, deck: Deck) -> Code | None:
    if deck in draws(table, seat):
        return None
    if not is_drawing(table, seat):
        return Code.PAUSED if table.is_paused else Code.NOT_NOW
    return Code.DECK_EMPTY if _is_spent(table, deck) else Code.NEEDS_PLAYABLE


def _needs_playable(hand: Cards) -> bool:
    """The last card of an upkeep, with nothing but interruptions before it."""
    for card in hand:
        if card.kind not in INTERRUPTIONS:
            return False
    return len(hand) == FULL_HAND - 1


def _is_spent(table: Table, deck: Deck) -> bool:
    return not table.piles[deck] and all(DECK_OF[card.kind] is not deck for card in table.discards)


def why_not_pass(table: Table, seat: Seat) -> Code | None:
    """Also why the turn's own card must wait."""
    if seat != table.turn:
        return _NOT_YOUR_TURN
    if table.losses or table.swap:
        return Code.PAUSED
    return None if table.stage is PLAY else Code.DRAW_FIRST


def can_wave(table: Table, seat: Seat) -> bool:
    if table.losses and table.loss(seat):
        return True
    return table.swap is not None and table.may_stop_swap(seat)


def hand(table: Table, seat: Seat) -> tuple[Offer, ...]:
    moment = _moment(table, seat)
    return tuple([_offer(table, seat, card, moment) for card in table.hands[seat]])


def offer(table: Table, seat: Seat, card: Card) -> Offer:
    return _offer(table, seat, card, _moment(table, seat))


def _moment(table: Table, seat: Seat) -> Moment:
    if seat != table.turn:
        return _IN_A_PAUSE if table.losses or table.swap else _OUT_OF_TURN
    return _OWN_TURN[why_not_pass(table, seat)]


def _offer(table: Table, seat: Seat, card: Card, moment: Moment) -> Offer:
    kind = card.kind
    why, lightning = moment[kind], False
    if why is _NOT_YOUR_TURN and LIGHTNING in table.hands[seat]:
        why, lightning = Code.PAUSED if table.is_paused else None, True
    if why:
        return Offer(card, (), why)
    find_aims, why_none = _AIMS[kind]
    if not (aims := find_aims(table, seat)):
        return Offer(card, (), why_none)
    gift = find_aims is _victims_or_anyone and not _victims(table, seat)
    return Offer(card, aims, None, lightning, gift)


def _timing(card: Code | None, interruption: Code | None, answer: Code | None) -> Moment:
    timing = {kind: interruption if kind in INTERRUPTIONS else card for kind in Kind}
    return timing | dict.fromkeys(_ANSWERS, answer)


_NOT_YOUR_TURN = Code.NOT_YOUR_TURN
_OUT_OF_TURN = _timing(card=_NOT_YOUR_TURN, interruption=None, answer=None)
_IN_A_PAUSE = _timing(card=_NOT_YOUR_TURN, interruption=Code.PAUSED, answer=None)
_OWN_TURN = {
    why: _timing(card=why, interruption=Code.OWN_TURN, answer=Code.OWN_TURN)
    for why in (None, Code.PAUSED, Code.DRAW_FIRST)
}


def _by_lives(find: Callable[[tuple[int, ...], Seat], Iterable[Aim]]) -> Finder:
    """Most steps change neither the lives nor the words, so targets are remembered."""
    found = lru_cache(8192)(lambda lives, seat: tuple(find(lives, seat)))
    return lambda table, seat: found(table.lives, seat)


def _by_words(find: Callable[[tuple[Word, ...], int], Iterable[Aim]]) -> Finder:
    found = lru_cache(2048)(lambda words, seats: tuple(find(words, seats)))
    return lambda table, seat: found(table.words, len(table.lives))


def _nobody(table: Table, seat: Seat) -> Aims:
    return ((),)


def _never_alone(table: Table, seat: Seat) -> Aims:
    return ()


@_by_lives
def _opponents(lives: tuple[int, ...], seat: Seat) -> list[Aim]:
    return [(other,) for other in range(len(lives)) if other != seat]


@_by_lives
def _victims(lives: tuple[int, ...], seat: Seat) -> list[Aim]:
    """The opponents who can lose a life."""
    return [(other,) for other, left in enumerate(lives) if other != seat and can_lose(left)]


def _victims_or_nobody(table: Table, seat: Seat) -> Aims:
    return _victims(table, seat) or ((),)


def _victims_or_anyone(table: Table, seat: Seat) -> Aims:
    return _victims(table, seat) or _opponents(table, seat)


def _transfers(table: Table, seat: Seat) -> Aims:
    heirs = _opponents(table, seat)
    return tuple(
        [victim + heir for victim in _victims(table, seat) for heir in heirs if heir != victim]
    )


def _unmarked(table: Table, seat: Seat) -> Aims:
    return tuple([aim for aim in _opponents(table, seat) if aim[0] not in table.marked])


@_by_words
def _free_slots(words: tuple[Word, ...], seats: int) -> list[Aim]:
    free = [WORD_SLOTS] * seats
    for word in words:
        free[word.carrier] -= 1
    return [(other,) for other, slots in enumerate(free) if slots]


@_by_words
def _bare_words(words: tuple[Word, ...], seats: int) -> list[Aim]:
    return [(word.id,) for word in words if not word.enchantments and not word.is_chief]


@_by_words
def _memorable(words: tuple[Word, ...], seats: int) -> list[Aim]:
    return [(word.id,) for word in words if word.enchantments in ((), (Kind.WORD_MIRROR,))]


@_by_words
def _forgettable(words: tuple[Word, ...], seats: int) -> Iterator[Aim]:
    for word in words:
        if not word.enchantments or Kind.MEMORIES not in word.enchantments:
            yield word.id, 0
        if word.enchantments and word.enchantments[-1] is not Kind.MIRROR:
            yield word.id, len(word.enchantments)


@_by_words
def _word_pairs(words: tuple[Word, ...], seats: int) -> list[Aim]:
    chiefs = [word.id for word in words if word.is_chief]
    return [
        (a.id, b.id)
        for a, b in combinations(words, 2)
        if a.carrier != b.carrier and (a.id in chiefs) == (b.id in chiefs)
    ]


def _own_loss(table: Table, seat: Seat) -> Aims:
    return ((),) if table.losses and table.loss(seat) else ()


def _lost_life(table: Table, seat: Seat) -> Aims:
    loss = table.loss(seat)
    return ((),) if loss and loss.lives else ()


def _coming_swap(table: Table, seat: Seat) -> Aims:
    return ((),) if table.may_stop_swap(seat) else ()


# Each kind's targets, and what to tell its holder when it has none.
_AIMS: dict[Kind, tuple[Finder, Code | None]] = {
    Kind.GAIN_LIFE: (_nobody, None),
    Kind.GIANT_HEART: (_nobody, None),
    Kind.GIFT_LIFE: (_opponents, None),
    Kind.TRANSFER_LIFE: (_transfers, Code.NOBODY_CAN_LOSE),
    Kind.STEAL_LIFE: (_victims_or_nobody, None),
    Kind.ELIMINATE_LIFE: (_victims_or_anyone, None),
    Kind.EYE_FOR_AN_EYE: (_victims, Code.NOBODY_CAN_LOSE),
    Kind.BODY_SWAP: (_opponents, None),
    Kind.WORD: (_free_slots, Code.SLOTS_FULL),
    Kind.BLANK: (_free_slots, Code.SLOTS_FULL),
    Kind.TRIBE_CHIEF: (_free_slots, Code.SLOTS_FULL),
    Kind.WORD_REMEMBER: (_forgettable, Code.NO_WORD_FITS),
    Kind.WORD_MIRROR: (_bare_words, Code.NO_WORD_FITS),
    Kind.MEMORIES: (_memorable, Code.NO_WORD_FITS),
    Kind.REVENGE: (_opponents, None),
    Kind.FREE_LIFE: (_nobody, None),
    Kind.ETERNAL_REST: (_lost_life, Code.NO_LOSS),
    Kind.PLAN_AHEAD: (_own_loss, Code.NO_LOSS),
    Kind.MAZAZO: (_unmarked, Code.ALL_MARKED),
    Kind.NECROGRAPHIC_ERROR: (_word_pairs, Code.NO_WORD_FITS),
    Kind.LIGHTNING: (_never_alone, Code.NEEDS_A_CARD),
    Kind.EMPTY_COFFIN: (_coming_swap, Code.NO_SWAP),
    Kind.REMEMBER: (_forgettable, Code.NO_WORD_FITS),
    Kind.MIRROR: (_bare_words, Code.NO_WORD_FITS),
}
