"""Lay the table."""

from itertools import chain, repeat

from ofrenda.engine import Rng
from ofrenda.games.defense.cards import GHOULS, Suit, full_deck
from ofrenda.games.defense.figures import Hero, Pile
from ofrenda.games.defense.ledger import Count, Miniatures, Pack
from ofrenda.games.defense.options import Night, Options
from ofrenda.games.defense.state import State, Tally
from ofrenda.games.defense.tuning import HEROES, Combat, Layout, shipped
from ofrenda.games.defense.village.generate import SEEDS, generate


def lay(options: Options, seats: int, rng: Rng) -> State:
    night, combat = options.night(seats), (options.tuning or shipped()).combat
    spots = _turned(layout(options, night), rng.below(night.heroes))
    return State(
        seats=seats,
        night=night,
        combat=combat,
        deck=rng.shuffled(full_deck(night.high_ranks)),
        village=generate(options.map or rng.between(1, SEEDS)),
        pile_size=spots.pile_size,
        piles=piles(spots),
        heroes=tuple(Hero(index % seats, at, at) for index, at in enumerate(spots.heroes)),
        tallies=(Tally(),) * night.heroes,
        targets=((),) * night.heroes,
        reserves=tuple(len(muster(night, combat, suit)) for suit in Suit),
    )


def layout(options: Options, night: Night) -> Layout:
    return (options.tuning or shipped()).layouts[HEROES.index(night.heroes)]


def _turned(spots: Layout, places: int) -> Layout:
    """The places are nearly equal, and chance deals out what difference is left."""
    first = places * len(spots.piles) // len(spots.heroes)
    heroes = spots.heroes[places:] + spots.heroes[:places]
    return Layout(heroes, spots.piles[first:] + spots.piles[:first], spots.pile_size)


def piles(spots: Layout) -> tuple[Pile, ...]:
    each = len(spots.piles) // len(spots.heroes)
    return tuple(Pile(n // each, at, spots.pile_size) for n, at in enumerate(spots.piles))


def muster(night: Night, combat: Combat, suit: Suit) -> list[int]:
    """The life of each figure in a set, in the order that they come out."""
    big = night.set_size // combat.big_every if suit is GHOULS else 0
    lives = [night.hits] * (night.set_size - big * (combat.big_worth - 1))
    for nth in range(big):
        lives[(2 * nth + 1) * len(lives) // (2 * big)] += 1
    return lives


def packs(options: Options, night: Night) -> tuple[Pack, ...]:
    """The four sets for a real table: as the box has them, or else as the preset does."""

    def pack(suit: Suit, box: Miniatures) -> Pack:
        lives = muster(night, (options.tuning or shipped()).combat, suit)
        small = lives.count(night.hits) if box.small is None else box.small
        big = lives.count(night.hits + 1) if box.big is None else box.big
        return Pack(box.name.strip(), Count(small, big))

    return tuple(map(pack, Suit, chain(options.sets, repeat(Miniatures()))))
