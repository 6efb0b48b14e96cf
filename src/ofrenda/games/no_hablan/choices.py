"""A seat's card moves as one flat list, for programs that play fast and never talk."""

from functools import cache, lru_cache

from ofrenda.engine import Seat
from ofrenda.games.no_hablan import offers, referee
from ofrenda.games.no_hablan.cards import Deck, Kind
from ofrenda.games.no_hablan.moves import CardMove, Draw, Pass, Play, Wave
from ofrenda.games.no_hablan.pieces import DRAW
from ofrenda.games.no_hablan.state import Table
from ofrenda.games.no_hablan.view import Offer

_PASS, _WAVE, _BLANK = Pass(), Wave(), Kind.BLANK


def choices(table: Table, seat: Seat) -> list[CardMove]:
    """What the seat's view offers, without the view. A Blank card gets the first word that fits."""
    moves: list[CardMove]
    if table.losses or table.swap:
        if not offers.can_wave(table, seat):
            return []
        moves = [*_draws(offers.draws(table, seat)), _WAVE]
    elif seat != table.turn:
        moves = []
    elif table.stage is DRAW:
        return [*_draws(offers.draws(table, seat))]
    else:
        moves = [_PASS]
    for offer in offers.hand(table, seat):
        if offer.aims:
            is_blank = offer.card.kind is _BLANK
            word = next(referee.spare_words(table.words, table.house)) if is_blank else ""
            moves += _plays(offer, word)
    return moves


@cache
def _draws(decks: tuple[Deck, ...]) -> tuple[Draw, ...]:
    return tuple(map(Draw, decks))


@lru_cache(4096)
def _plays(offer: Offer, word: str) -> tuple[Play, ...]:
    return tuple([Play(offer.card, at, offer.lightning, offer.gift, word) for at in offer.aims])
