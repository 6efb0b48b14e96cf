from functools import lru_cache

from ofrenda.engine import Seat
from ofrenda.games.defense.cards import JOKER, Card, Suit
from ofrenda.games.defense.figures import Doing, Stage
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.rules import dawn, laying
from ofrenda.games.defense.state import Table
from ofrenda.games.defense.view import Offer, Preview, Result, View
from ofrenda.games.defense.village.generate import generate


def view(table: Table, seat: Seat | None) -> View:
    over = table.stage is Stage.OVER
    deck, jokers = _counted(table.deck)
    return View(
        seat=seat,
        night=table.night,
        combat=table.combat,
        village=table.village,
        stage=table.stage,
        round=table.round,
        drawn=table.drawn,
        cards_to_come=table.cards_to_come,
        deck=deck,
        jokers=jokers,
        reserves=table.reserves,
        monsters=table.monsters,
        heroes=table.heroes,
        piles=table.piles,
        pile_size=table.pile_size,
        offers=tuple(
            Offer(index, hero.can_move, hero.doing in (Doing.WALKED, Doing.RAN), targets)
            for index, (hero, targets) in enumerate(zip(table.heroes, table.targets, strict=True))
            if hero.seat == seat and hero.is_acting
        ),
        result=Result(dawn.winners(table), dawn.grade(table)) if over else None,
    )


def preview(options: Options, seats: int) -> Preview:
    night = options.night(min(max(seats, 1), 6))
    village = generate(options.map) if options.map else None
    return Preview(night, village, laying.piles(laying.layout(options, night)))


@lru_cache(maxsize=1024)
def _counted(deck: tuple[Card, ...]) -> tuple[tuple[tuple[int, ...], ...], int]:
    ranks = (sorted(card.rank for card in deck if card.suit is suit) for suit in Suit)
    return tuple(map(tuple, ranks)), deck.count(JOKER)
