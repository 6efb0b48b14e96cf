"""Which cards may be drawn and played, and at what. The rules and the view both ask here."""

from collections.abc import Callable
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
)
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.pieces import Aim, Stage
from ofrenda.games.no_hablan.state import Cards, Table
from ofrenda.games.no_hablan.view import Offer

Aims = list[Aim]

_PLAYABLE_DECKS = (Deck.ACTION, Deck.WORD)


def is_drawing(table: Table, seat: Seat) -> bool:
    if table.losses:
        loss = table.loss(seat)
        return loss is not None and loss.draws > 0
    return seat == table.turn and table.stage is Stage.DRAW and not table.swap


def draws(table: Table, seat: Seat) -> tuple[Deck, ...]:
    if not is_drawing(table, seat):
        return ()
    decks = _PLAYABLE_DECKS if _needs_playable(table.hands[seat]) else DECKS
    if all(table.piles.values()):
        return decks
    return tuple(deck for deck in decks if not _is_spent(table, deck))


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
        return Code.NOT_YOUR_TURN
    if table.losses or table.swap:
        return Code.PAUSED
    return None if table.stage is Stage.PLAY else Code.DRAW_FIRST


def can_wave(table: Table, seat: Seat) -> bool:
    return table.loss(seat) is not None or table.may_stop_swap(seat)


def offer(table: Table, seat: Seat, card: Card) -> Offer:
    kind = card.kind
    lightning = False
    if kind in INTERRUPTIONS:
        why = _why_not_interrupt(table, seat, kind)
    elif lightning := seat != table.turn and LIGHTNING in table.hands[seat]:
        why = Code.PAUSED if table.is_paused else None
    else:
        why = why_not_pass(table, seat)
    if why:
        return Offer(card, (), why)
    find_aims, why_none = _AIMS[kind]
    if not (aims := find_aims(table, seat)):
        return Offer(card, (), why_none)
    gift = find_aims is _victims_or_anyone and not table.victims(seat)
    return Offer(card, tuple(aims), None, lightning, gift)


def _why_not_interrupt(table: Table, seat: Seat, kind: Kind) -> Code | None:
    if seat == table.turn:
        return Code.OWN_TURN
    return Code.PAUSED if table.is_paused and kind not in _ANSWERS else None


def _nobody(table: Table, seat: Seat) -> Aims:
    return [()]


def _never_alone(table: Table, seat: Seat) -> Aims:
    return []


def _opponents(table: Table, seat: Seat) -> Aims:
    return [(other,) for other in table.opponents(seat)]


def _victims(table: Table, seat: Seat) -> Aims:
    return [(victim,) for victim in table.victims(seat)]


def _victims_or_nobody(table: Table, seat: Seat) -> Aims:
    return _victims(table, seat) or [()]


def _victims_or_anyone(table: Table, seat: Seat) -> Aims:
    return _victims(table, seat) or _opponents(table, seat)


def _transfers(table: Table, seat: Seat) -> Aims:
    others = table.opponents(seat)
    return [(victim, heir) for victim in table.victims(seat) for heir in others if heir != victim]


def _unmarked(table: Table, seat: Seat) -> Aims:
    return [(other,) for other in table.opponents(seat) if other not in table.marked]


def _free_slots(table: Table, seat: Seat) -> Aims:
    free = [WORD_SLOTS] * len(table.lives)
    for word in table.words:
        free[word.carrier] -= 1
    return [(other,) for other, slots in enumerate(free) if slots]


def _bare_words(table: Table, seat: Seat) -> Aims:
    return [(word.id,) for word in table.words if not word.enchantments and not word.is_chief]


def _memorable(table: Table, seat: Seat) -> Aims:
    return [(word.id,) for word in table.words if word.enchantments in ((), (Kind.WORD_MIRROR,))]


def _forgettable(table: Table, seat: Seat) -> Aims:
    aims: Aims = []
    for word in table.words:
        if Kind.MEMORIES not in word.enchantments:
            aims.append((word.id, 0))
        if word.enchantments and word.enchantments[-1] is not Kind.MIRROR:
            aims.append((word.id, len(word.enchantments)))
    return aims


def _word_pairs(table: Table, seat: Seat) -> Aims:
    return [
        (a.id, b.id)
        for a, b in combinations(table.words, 2)
        if a.carrier != b.carrier and a.is_chief == b.is_chief
    ]


def _own_loss(table: Table, seat: Seat) -> Aims:
    return [()] if table.loss(seat) else []


def _lost_life(table: Table, seat: Seat) -> Aims:
    loss = table.loss(seat)
    return [()] if loss and loss.lives else []


def _coming_swap(table: Table, seat: Seat) -> Aims:
    return [()] if table.may_stop_swap(seat) else []


_ANSWERS = frozenset({Kind.ETERNAL_REST, Kind.PLAN_AHEAD, Kind.EMPTY_COFFIN})

# Each kind's targets, and what to tell its holder when it has none.
_AIMS: dict[Kind, tuple[Callable[[Table, Seat], Aims], Code | None]] = {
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
