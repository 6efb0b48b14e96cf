"""What a play is worth to a seat, counted in lives."""

from collections.abc import Callable

from msgspec.structs import replace

from ofrenda.engine import Seat
from ofrenda.games.no_hablan import words
from ofrenda.games.no_hablan.cards import WINNING_LIVES, Card, Deck, Kind, can_lose
from ofrenda.games.no_hablan.pieces import Aim, Word
from ofrenda.games.no_hablan.view import Offer, View
from ofrenda.locales import LanguageCode

WIN = 100.0
_YIELD = (0.0, 0.9, 1.5, 2.6)
"""The lives that a word brings over a whole game, by how often it is heard."""
_SLOT = 0.15


def heard(card: Card, language: LanguageCode) -> int:
    """From 0 to 3. Of a word that it has never met, a bot knows that short ones are commoner."""
    if card.kind is Kind.TRIBE_CHIEF:
        return 3
    if entry := words.entries(language).get(card.word):
        return entry.heard
    return 2 if len(card.word) <= 4 else 1 if len(card.word) <= 7 else 0


class Judge:
    """Weighs plays for one seat."""

    def __init__(self, view: View, seat: Seat, spite: float) -> None:
        self.view, self.seat, self.spite = view, seat, spite
        self.best_rival = max(n for other, n in enumerate(view.lives) if other != seat)
        self.time_left = (WINNING_LIVES - max(view.lives)) / (WINNING_LIVES - 1)

    def play(self, offer: Offer, at: Aim) -> float:
        kind = Kind.GIFT_LIFE if offer.gift else offer.card.kind
        return _WORTH[kind](self, offer.card, at)

    def gain(self, lives: int) -> float:
        return WIN if self.view.lives[self.seat] + lives >= WINNING_LIVES else lives

    def menace(self, rival: Seat) -> float:
        """What one of this rival's lives is worth to us: most, if it leads and is nearly there."""
        lives = self.view.lives[rival]
        share = 1 if lives == self.best_rival else 0.4
        return self.spite * share * (0.2 + 1.3 * (lives / (WINNING_LIVES - 1)) ** 3)

    def gift(self, rival: Seat) -> float:
        return -WIN if self.view.lives[rival] + 1 == WINNING_LIVES else -self.menace(rival)

    def standing(self, word: Word, seat: Seat | None = None) -> float:
        """What a word in play is worth to a seat."""
        lives = _YIELD[heard(word.card, self.view.house.language)] * self.time_left
        slot = _SLOT * self.time_left
        if word.carrier == (self.seat if seat is None else seat):
            return (-lives * 0.7 if word.binds_carrier else lives) - slot
        share = 0.3 if word.binds_carrier else -0.5
        return slot + share * lives * self.spite * (0.7 + self.view.lives[word.carrier] / 15)

    def word(self, word_id: int) -> Word:
        return next(word for word in self.view.words if word.id == word_id)

    def change(self, word: Word, **changes: object) -> float:
        return self.standing(replace(word, **changes)) - self.standing(word)

    def fortune(self, seat: Seat) -> float:
        """What this seat's body is worth to whoever sits in it."""
        carried = [self.standing(word, seat) for word in self.view.words if word.carrier == seat]
        return self.view.lives[seat] + sum(carried)


def _steal(judge: Judge, card: Card, at: Aim) -> float:
    return judge.gain(1) + sum(map(judge.menace, at))


def _eye_for_an_eye(judge: Judge, card: Card, at: Aim) -> float:
    return judge.menace(at[0]) - can_lose(judge.view.lives[judge.seat])


def _body_swap(judge: Judge, card: Card, at: Aim) -> float:
    # It is worth more later, so a small step up does not pay for it.
    return judge.fortune(at[0]) - judge.fortune(judge.seat) - 2.5 * judge.time_left


def _lay(judge: Judge, card: Card, at: Aim) -> float:
    return judge.standing(Word(0, at[0], card))


def _enchant(judge: Judge, card: Card, at: Aim) -> float:
    word = judge.word(at[0])
    if card.kind is Kind.MEMORIES:
        return judge.standing(word) / 4
    return judge.change(word, enchantments=(card.kind,))


def _remember(judge: Judge, card: Card, at: Aim) -> float:
    word = judge.word(at[0])
    if at[1] and word.enchantments[-1] is Kind.WORD_MIRROR:
        return judge.change(word, enchantments=())
    return -judge.standing(word) / (4 if at[1] else 1)


def _necrographic_error(judge: Judge, card: Card, at: Aim) -> float:
    a, b = map(judge.word, at)
    return judge.change(a, carrier=b.carrier) + judge.change(b, carrier=a.carrier)


def _revenge(judge: Judge, card: Card, at: Aim) -> float:
    backs = judge.view.backs[at[0]]
    return judge.menace(at[0]) * (backs.count(Deck.ACTION) + (at[0] in judge.view.marked)) / 2


def _mazazo(judge: Judge, card: Card, at: Aim) -> float:
    return judge.menace(at[0]) * (0.6 if Deck.ACTION in judge.view.backs[at[0]] else 1)


def _empty_coffin(judge: Judge, card: Card, at: Aim) -> float:
    swap = judge.view.swap
    if swap is None or judge.seat not in swap.seats:
        return 0
    return judge.fortune(judge.seat) - judge.fortune(swap.seats[0])


_WORTH: dict[Kind, Callable[[Judge, Card, Aim], float]] = {
    Kind.GAIN_LIFE: lambda judge, card, at: judge.gain(1),
    Kind.GIANT_HEART: lambda judge, card, at: judge.gain(2),
    Kind.GIFT_LIFE: lambda judge, card, at: judge.gift(at[0]),
    Kind.TRANSFER_LIFE: lambda judge, card, at: judge.menace(at[0]) + judge.gift(at[1]),
    Kind.STEAL_LIFE: _steal,
    Kind.ELIMINATE_LIFE: lambda judge, card, at: judge.menace(at[0]),
    Kind.EYE_FOR_AN_EYE: _eye_for_an_eye,
    Kind.BODY_SWAP: _body_swap,
    Kind.WORD: _lay,
    Kind.BLANK: _lay,
    Kind.TRIBE_CHIEF: _lay,
    Kind.WORD_REMEMBER: _remember,
    Kind.WORD_MIRROR: _enchant,
    Kind.MEMORIES: _enchant,
    Kind.REVENGE: _revenge,
    Kind.FREE_LIFE: lambda judge, card, at: judge.gain(1),
    Kind.ETERNAL_REST: lambda judge, card, at: judge.gain(1),
    Kind.PLAN_AHEAD: lambda judge, card, at: -1 if judge.seat in judge.view.marked else 0.5,
    Kind.MAZAZO: _mazazo,
    Kind.NECROGRAPHIC_ERROR: _necrographic_error,
    Kind.EMPTY_COFFIN: _empty_coffin,
    Kind.REMEMBER: _remember,
    Kind.MIRROR: _enchant,
}
