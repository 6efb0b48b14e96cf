"""Setting up, drawing and discarding."""

from msgspec.structs import replace

from ofrenda.engine import Rng, Seat, Setup, put
from ofrenda.games.no_hablan import tuning, words
from ofrenda.games.no_hablan.cards import DECK_OF, DECKS, Card, Deck, Kind
from ofrenda.games.no_hablan.events import DrawBlocked, Drew, Log, Reshuffled
from ofrenda.games.no_hablan.options import Options
from ofrenda.games.no_hablan.pieces import House
from ofrenda.games.no_hablan.state import Cards, Chat, Table, Tally


def deal(options: Options, setup: Setup, rng: Rng) -> Table:
    seats = len(setup.players)
    first, zeros = rng.below(seats), (0,) * seats
    house = House(
        players=setup.players,
        language=setup.language,
        talk=options.talk,
        expansion=options.expansion,
        chatter=options.chatter,
        clean=setup.clean,
        mood=rng.below(1 << 16),
    )
    table = Table(
        house=house,
        order=tuple(range(seats)),
        turn=first,
        lives=(1,) * seats,
        hands=((),) * seats,
        piles=_piles(options, setup, rng),
        tally=Tally(first, slips=zeros, catches=zeros, blows=zeros),
        chat=Chat(asked=zeros, replied=zeros),
    )
    for seat in table.seats:
        table = renew_hand(table, seat, rng, [])
    return table


def _piles(options: Options, setup: Setup, rng: Rng) -> dict[Deck, Cards]:
    kinds = rng.shuffled((options.tuning or tuning.shipped()).kinds(options.expansion))
    plain: dict[Kind, Card] = {kind: Card(kind) for kind in Kind if kind is not Kind.WORD}
    written = (Card(Kind.WORD, word) for word in words.pick(kinds.count(Kind.WORD), setup, rng))
    # A family's short deck runs out of words before the word cards do.
    cards = [card for kind in kinds if (card := plain.get(kind) or next(written, None))]
    return {deck: tuple([card for card in cards if DECK_OF[card.kind] is deck]) for deck in DECKS}


def draw(table: Table, seat: Seat, deck: Deck, rng: Rng, log: Log) -> Table:
    """Draws nothing if every card of that deck is in a hand or in play."""
    if not table.piles[deck]:
        table = _refill(table, deck, rng, log)
    if not (pile := table.piles[deck]):
        return table
    card = pile[0]
    log.append(Drew(seat, deck))
    is_new_word = card.word and card.word not in table.shown
    return replace(
        table,
        piles={**table.piles, deck: pile[1:]},
        hands=put(table.hands, seat, (*table.hands[seat], card)),
        shown=(*table.shown, card.word) if is_new_word else table.shown,
    )


def _refill(table: Table, deck: Deck, rng: Rng, log: Log) -> Table:
    if not (own := [card for card in table.discards if DECK_OF[card.kind] is deck]):
        return table
    log.append(Reshuffled(deck))
    others = tuple([card for card in table.discards if DECK_OF[card.kind] is not deck])
    return replace(table, piles={**table.piles, deck: rng.shuffled(own)}, discards=others)


def renew_hand(table: Table, seat: Seat, rng: Rng, log: Log) -> Table:
    """Discard the hand, and draw one card from each deck."""
    table = replace(
        table, hands=put(table.hands, seat, ()), discards=table.discards + table.hands[seat]
    )
    if seat in table.marked:
        return block_draw(table, seat, log)
    for deck in DECKS:
        table = draw(table, seat, deck, rng, log)
    return table


def block_draw(table: Table, seat: Seat, log: Log) -> Table:
    """A Mazazo cancels one draw, of however many cards, and is gone."""
    log.append(DrawBlocked(seat))
    return replace(table, marked=tuple(other for other in table.marked if other != seat))
