"""A seat's card moves as one flat list, for programs that play fast and never talk."""

from functools import lru_cache

from ofrenda.engine import Seat
from ofrenda.games.no_hablan import offers, referee
from ofrenda.games.no_hablan.cards import DECKS, Kind
from ofrenda.games.no_hablan.moves import CardMove, Draw, Pass, Play, Wave
from ofrenda.games.no_hablan.state import Table
from ofrenda.games.no_hablan.view import Offer

_DRAWS = {deck: Draw(deck) for deck in DECKS}
_PASS, _WAVE = Pass(), Wave()


def choices(table: Table, seat: Seat) -> list[CardMove]:
    """What the seat's view offers, without the view. A Blank card gets the first word that fits."""
    moves: list[CardMove] = [*map(_DRAWS.__getitem__, offers.draws(table, seat))]
    if table.is_paused:
        if not offers.can_wave(table, seat):
            return []
        moves.append(_WAVE)
    elif moves:
        return moves
    elif seat == table.turn:
        moves.append(_PASS)
    for card in table.hands[seat]:
        offer = offers.offer(table, seat, card)
        if offer.aims:
            is_blank = card.kind is Kind.BLANK
            word = next(referee.spare_words(table.words, table.house)) if is_blank else ""
            moves += _plays(offer, word)
    return moves


@lru_cache(4096)
def _plays(offer: Offer, word: str) -> tuple[Play, ...]:
    return tuple(Play(offer.card, at, offer.lightning, offer.gift, word) for at in offer.aims)
