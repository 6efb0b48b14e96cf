"""Build a seat's view, field by field: whatever is not put in stays secret."""

from functools import lru_cache

from ofrenda.engine import Seat, for_every_seat
from ofrenda.games.no_hablan import offers
from ofrenda.games.no_hablan.cards import DECK_OF, Deck
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.rules import calling, talking
from ofrenda.games.no_hablan.state import Cards, Table
from ofrenda.games.no_hablan.view import Pile, View, You

_NOT_NOW = Code.NOT_NOW


def view(table: Table, seat: Seat | None) -> View:
    if table.winner is not None:
        seat = None
    draws = () if seat is None else offers.draws(table, seat)
    return View(
        house=table.house,
        order=table.order,
        turn=table.turn,
        turns=table.turns,
        stage=table.stage,
        lives=table.lives,
        backs=_backs(table.hands),
        marked=table.marked,
        words=table.words,
        piles=_piles(table, seat, draws),
        last=table.last,
        losses=table.losses,
        swap=table.swap,
        lines=table.chat.lines,
        questions=table.questions,
        calls=table.calls,
        winner=table.winner,
        you=None if seat is None else _you(table, seat, draws),
    )


def _you(table: Table, seat: Seat, draws: tuple[Deck, ...]) -> You:
    is_bot = table.is_bot(seat)
    return You(
        seat=seat,
        hand=offers.hand(table, seat),
        draws=draws,
        can_pass=offers.why_not_pass(table, seat) is None,
        can_wave=offers.can_wave(table, seat),
        avoid=_forbidden(table.words, len(table.lives))[seat],
        can_say=is_bot or talking.writes(table, seat),
        askable=talking.askable(table, seat),
        catches=() if is_bot else calling.catches(table, seat),
        echoes=table.chat.echoes if is_bot else (),
    )


def _piles(table: Table, seat: Seat | None, draws: tuple[Deck, ...]) -> tuple[Pile, ...]:
    if seat is None or not (draws or offers.is_drawing(table, seat)):
        return _closed_piles(table)
    return tuple(
        [
            Pile(deck, len(pile), None if deck in draws else offers.why_not_deck(table, seat, deck))
            for deck, pile in table.piles.items()
        ]
    )


# Every seat is shown these at every step, and a step changes few of them.


@for_every_seat
def _closed_piles(table: Table) -> tuple[Pile, ...]:
    return tuple([Pile(deck, len(pile), _NOT_NOW) for deck, pile in table.piles.items()])


@for_every_seat
def _backs(hands: tuple[Cards, ...]) -> tuple[tuple[Deck, ...], ...]:
    return tuple(map(_sorted_backs, hands))


@lru_cache(8192)
def _sorted_backs(hand: Cards) -> tuple[Deck, ...]:
    """The order of a hand would say which card was played from it."""
    return tuple(sorted([DECK_OF[card.kind] for card in hand]))


@lru_cache(2048)
def _forbidden(words: tuple[Word, ...], seats: int) -> list[tuple[int, ...]]:
    rules = [(word.id, word.carrier, word.binds_carrier) for word in words]
    return [
        tuple([number for number, carrier, binds in rules if (seat == carrier) == binds])
        for seat in range(seats)
    ]
