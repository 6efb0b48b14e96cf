from ofrenda.engine import Seat
from ofrenda.games.defense.cards import JOKER, Suit
from ofrenda.games.defense.figures import Doing, Stage
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.rules import dawn, laying
from ofrenda.games.defense.state import State
from ofrenda.games.defense.view import Offer, Preview, Result, View
from ofrenda.games.defense.village.generate import generate


def view(state: State, seat: Seat | None) -> View:
    over = state.stage is Stage.OVER
    return View(
        seat=seat,
        night=state.night,
        combat=state.combat,
        village=state.village,
        stage=state.stage,
        round=state.round,
        drawn=state.drawn,
        cards_to_come=state.cards_to_come,
        deck=tuple(tuple(sorted(c.rank for c in state.deck if c.suit is suit)) for suit in Suit),
        jokers=state.deck.count(JOKER),
        reserves=state.reserves,
        monsters=state.monsters,
        heroes=state.heroes,
        piles=state.piles,
        pile_size=state.pile_size,
        offers=tuple(
            Offer(index, hero.can_move, hero.doing in (Doing.WALKED, Doing.RAN), targets)
            for index, (hero, targets) in enumerate(zip(state.heroes, state.targets, strict=True))
            if hero.seat == seat and hero.is_acting
        ),
        result=Result(dawn.winners(state), dawn.grade(state)) if over else None,
    )


def preview(options: Options, seats: int) -> Preview:
    night = options.night(min(max(seats, 1), 6))
    village = generate(options.map) if options.map else None
    return Preview(night, village, laying.piles(laying.layout(options, night)))
