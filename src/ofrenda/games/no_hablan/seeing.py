"""Build a seat's view, field by field: whatever is not put in stays secret."""

from ofrenda.engine import Seat
from ofrenda.games.no_hablan import offers
from ofrenda.games.no_hablan.cards import DECK_OF
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.rules import calling, talking
from ofrenda.games.no_hablan.state import Table
from ofrenda.games.no_hablan.view import Pile, View, You


def view(table: Table, seat: Seat | None) -> View:
    if table.winner is not None:
        seat = None
    return View(
        house=table.house,
        order=table.order,
        turn=table.turn,
        turns=table.turns,
        stage=table.stage,
        lives=table.lives,
        # Sorted, since the order of a hand would say which card was played from it.
        backs=tuple([tuple(sorted([DECK_OF[card.kind] for card in hand])) for hand in table.hands]),
        marked=table.marked,
        words=table.words,
        piles=_piles(table, seat),
        last=table.last,
        losses=table.losses,
        swap=table.swap,
        lines=table.chat.lines,
        questions=table.questions,
        calls=table.calls,
        winner=table.winner,
        you=None if seat is None else _you(table, seat),
    )


def _piles(table: Table, seat: Seat | None) -> tuple[Pile, ...]:
    if seat is None or not offers.is_drawing(table, seat):
        return tuple([Pile(deck, len(pile), Code.NOT_NOW) for deck, pile in table.piles.items()])
    return tuple(
        Pile(deck, len(pile), offers.why_not_deck(table, seat, deck))
        for deck, pile in table.piles.items()
    )


def _you(table: Table, seat: Seat) -> You:
    return You(
        seat=seat,
        hand=tuple([offers.offer(table, seat, card) for card in table.hands[seat]]),
        draws=offers.draws(table, seat),
        can_pass=offers.why_not_pass(table, seat) is None,
        can_wave=offers.can_wave(table, seat),
        avoid=tuple([word.id for word in table.words if word.binds(seat)]),
        can_say=talking.writes(table, seat),
        askable=talking.askable(table, seat),
        catches=calling.catches(table, seat),
        echoes=table.chat.echoes if table.is_bot(seat) else (),
    )
