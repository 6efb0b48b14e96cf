"""Arrange a table by hand. Unless a test adds terrain, there is only the church."""

import pytest
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng
from ofrenda.games.defense.board import CHURCH, Piece, Terrain, Village
from ofrenda.games.defense.cards import JACK, JOKER, Card, Suit
from ofrenda.games.defense.figures import Hero, Monster, Pile
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.state import Tally
from ofrenda.lab.playout import bot_table

RULES = DEFENSE.rules
FAR = (3500, 3500)
MARCH = Card(Suit.SPADES, JACK)
"""Moves the spades, and brings none."""
IDLE = Card(Suit.DIAMONDS, JACK)


class Dice(Rng):
    """Rolls these, then ones."""

    def __init__(self, *rolls):
        super().__init__("dice")
        self.rolls = list(rolls)

    def between(self, low, high):
        return self.rolls.pop(0) if self.rolls else 1


def start(seats=4, seed=0, **options):
    return RULES.start(Options(**options), bot_table(seats), Rng(seed)).state


def scene(heroes=(FAR,), monsters=(), piles=((3300, 3500),), terrain=(), offerings=5, **options):
    """A monster is a point (a spade), or a `Monster`. Each hero has a seat; piles go round."""
    table = start(**{"cards": 1, "map": 1, **options})
    return replace(
        table,
        seats=len(heroes),
        village=Village(0, tuple(Piece(*piece) for piece in ((Terrain.CHURCH, CHURCH), *terrain))),
        heroes=tuple(Hero(seat, at, at) for seat, at in enumerate(heroes)),
        tallies=(Tally(),) * len(heroes),
        targets=((),) * len(heroes),
        piles=tuple(Pile(n % len(heroes), at, offerings) for n, at in enumerate(piles)),
        monsters=tuple(
            at if isinstance(at, Monster) else Monster(400 + 4 * n, *at, table.night.hits)
            for n, at in enumerate(monsters)
        ),
    )


def draw(table, card=MARCH, *rolls):
    table = replace(table, deck=(card, IDLE, IDLE, JOKER))
    return RULES.expire(table, RULES.waits(table)[0], Dice(*rolls))


def turn(**arrangement):
    """A scene in which it is the heroes' turn."""
    return draw(scene(**arrangement), IDLE).state


def play(table, move, *rolls, seat=None):
    return RULES.play(table, (move.hero or 0) if seat is None else seat, move, Dice(*rolls))


def skip(table):
    return RULES.expire(table, RULES.waits(table)[0], Dice())


def with_hero(table, index=0, **changes):
    heroes = (replace(h, **changes) if n == index else h for n, h in enumerate(table.heroes))
    return replace(table, heroes=tuple(heroes))


def happened(step, kind):
    return [event for event in step.events if isinstance(event, kind)]


def refusal(table, move, seat=None):
    with pytest.raises(IllegalMove) as refused:
        play(table, move, seat=seat)
    return refused.value.code
