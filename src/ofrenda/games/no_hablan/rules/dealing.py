"""Setting up, drawing and discarding."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat, Setup, put
from ofrenda.games.no_hablan import loved, tuning, words
from ofrenda.games.no_hablan.cards import DECK_OF, DECKS, Card, Deck, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import DrawBlocked, Drew, Log, Reshuffled
from ofrenda.games.no_hablan.options import Box, Mode, Options
from ofrenda.games.no_hablan.pieces import House
from ofrenda.games.no_hablan.state import Cards, Chat, State, Tally


def deal(options: Options, setup: Setup, rng: Rng) -> State:
    seats = len(setup.players)
    real_cards = options.cards is Box.TABLE
    if real_cards and all(player.bot for player in setup.players):
        raise IllegalMove(Code.REAL_CARDS_NEED_PEOPLE)
    first, zeros = rng.below(seats), (0,) * seats
    house = House(
        players=setup.players,
        language=setup.language,
        talk=Mode.TABLE if real_cards and options.talk is Mode.TYPED else options.talk,
        expansion=options.expansion,
        chatter=options.chatter and not real_cards,
        clean=setup.clean,
        mood=rng.below(1 << 16),
        without=options.without,
        manner=options.manner,
        real_cards=real_cards,
        bilingual=setup.bilingual,
        learners=setup.learners,
    )
    state = State(
        house=house,
        order=tuple(range(seats)),
        turn=first,
        lives=(1,) * seats,
        hands=((),) * seats,
        piles=dict.fromkeys(DECKS, ()) if real_cards else _piles(options, setup, house, rng),
        tally=Tally(first, slips=zeros, catches=zeros, blows=zeros),
        chat=Chat(asked=zeros, replied=zeros),
    )
    for seat in state.seats:
        state = renew_hand(state, seat, rng, [])
    return state


def _piles(options: Options, setup: Setup, house: House, rng: Rng) -> dict[Deck, Cards]:
    box = (options.tuning or tuning.shipped()).kinds(options.expansion)
    kinds = rng.shuffled(kind for kind in box if kind not in options.without)
    plain: dict[Kind, Card] = {kind: Card(kind) for kind in Kind if kind is not Kind.WORD}
    count = kinds.count(Kind.WORD)
    picked = tuple(
        Card(Kind.WORD, word, twin=words.twin(word, house))
        for word in words.pick(count, setup, rng)
    )
    written = iter(loved.mixed_in(picked, count, setup, house, rng) if options.loved else picked)
    # A family's short deck runs out of words before the word cards do.
    cards = [card for kind in kinds if (card := plain.get(kind) or next(written, None))]
    return {deck: tuple(card for card in cards if DECK_OF[card.kind] is deck) for deck in DECKS}


def draw(state: State, seat: Seat, deck: Deck, rng: Rng, log: Log) -> State:
    """Draws nothing if every card of that deck is in a hand or in play."""
    if not state.piles[deck]:
        state = _refill(state, deck, rng, log)
    if not (pile := state.piles[deck]):
        return state
    card = pile[0]
    log.append(Drew(seat, deck))
    is_new_word = card.word and card.word not in state.shown
    return replace(
        state,
        piles={**state.piles, deck: pile[1:]},
        hands=put(state.hands, seat, (*state.hands[seat], card)),
        shown=(*state.shown, card.word) if is_new_word else state.shown,
    )


def _refill(state: State, deck: Deck, rng: Rng, log: Log) -> State:
    if not (own := [card for card in state.discards if DECK_OF[card.kind] is deck]):
        return state
    log.append(Reshuffled(deck))
    others = tuple(card for card in state.discards if DECK_OF[card.kind] is not deck)
    return replace(state, piles={**state.piles, deck: rng.shuffled(own)}, discards=others)


def renew_hand(state: State, seat: Seat, rng: Rng, log: Log) -> State:
    """Discard the hand, and draw one card from each deck."""
    state = replace(
        state, hands=put(state.hands, seat, ()), discards=state.discards + state.hands[seat]
    )
    if seat in state.marked:
        return block_draw(state, seat, log)
    for deck in DECKS:
        state = draw(state, seat, deck, rng, log)
    return state


def block_draw(state: State, seat: Seat, log: Log) -> State:
    """A Mazazo cancels one draw, of however many cards, and is gone."""
    log.append(DrawBlocked(seat))
    return replace(state, marked=tuple(other for other in state.marked if other != seat))
