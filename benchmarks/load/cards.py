"""The peers' card game, `benchmarks/peers/game.cjs`, written for our engine. It never ends."""

from enum import StrEnum, auto

from msgspec.structs import replace

from ofrenda.engine import Game, IllegalMove, Pace, Record, Rules, Step, Tagged, Wait

SUITS = ("marigolds", "candles", "skulls", "bread")
SEATS, HAND, TRAIL = 6, 7, 20


class Options(Record, frozen=True):
    pass


class Card(Record, frozen=True):
    id: int
    suit: str
    rank: int
    name: str
    points: int


class Player(Record, frozen=True):
    name: str
    score: int
    hand: tuple[Card, ...]


class State(Record, frozen=True):
    players: tuple[Player, ...]
    trail: tuple[Card, ...]
    deck: tuple[Card, ...]
    moves: int = 0


class Seen(Record, frozen=True):
    name: str
    score: int
    cards: int


class View(Record, frozen=True):
    hand: tuple[Card, ...]
    players: tuple[Seen, ...]
    trail: tuple[Card, ...]
    deck: int
    is_yours: bool


class Play(Tagged, frozen=True):
    index: int


class Code(StrEnum):
    ILLEGAL = auto()


def card(number):
    suit, rank = SUITS[number % 4], 1 + number % 13
    return Card(number, suit, rank, f"The {rank} of {suit}", 1 + rank % 3)


def with_one(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


class Cards(Rules):
    def start(self, options, setup, rng):
        deck = tuple(rng.shuffled([card(number) for number in range(104)]))
        hands = (deck[seat * HAND : (seat + 1) * HAND] for seat in range(SEATS))
        players = tuple(Player(f"Guest {seat}", 0, hand) for seat, hand in enumerate(hands))
        rest = deck[SEATS * HAND :]
        return Step(State(players, rest[:TRAIL], rest[TRAIL:]))

    def play(self, state, seat, move, rng):
        if seat != state.moves % SEATS or not 0 <= move.index < HAND:
            raise IllegalMove(Code.ILLEGAL)
        player = state.players[seat]
        played = player.hand[move.index]
        score = player.score + (played.points if played.suit == state.trail[-1].suit else 0)
        player = Player(player.name, score, with_one(player.hand, move.index, state.deck[0]))
        trail, deck = (*state.trail[1:], played), (*state.deck[1:], state.trail[0])
        return Step(State(with_one(state.players, seat, player), trail, deck, state.moves + 1))

    def waits(self, state):
        return (Wait(f"move {state.moves}", (state.moves % SEATS,), Pace.CHOICE),)

    def expire(self, state, wait, rng):
        return Step(replace(state, moves=state.moves + 1))

    def view(self, state, seat):
        hand = () if seat is None else state.players[seat].hand
        players = tuple(Seen(each.name, each.score, len(each.hand)) for each in state.players)
        return View(hand, players, state.trail, len(state.deck), seat == state.moves % SEATS)

    def outcome(self, state):
        return None


class RandomBot:
    def choose(self, view, rng):
        return Play(rng.below(HAND)) if view.is_yours else None


CARDS = Game(
    id="cards",
    seats=range(SEATS, SEATS + 1),
    rules=Cards(),
    bots={"random": RandomBot()},
    ponder=lambda move: 2,
    options=Options,
    state=State,
    view=View,
    move=Play,
    event=Play,
    codes=Code,
)
