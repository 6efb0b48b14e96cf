"""A round: some monster cards, then all the heroes at once."""

from msgspec.structs import replace

from ofrenda.engine import Rng, Step, Tagged, put
from ofrenda.games.defense import aim
from ofrenda.games.defense.board import BASE, DOOR, SIDE
from ofrenda.games.defense.cards import full_deck
from ofrenda.games.defense.events import (
    CardDrawn,
    Dawned,
    GotUp,
    HeroesCalled,
    Lightning,
    Reshuffled,
)
from ofrenda.games.defense.figures import Doing, Hero, Stage
from ofrenda.games.defense.geometry.crowd import Crowd, honeycomb
from ofrenda.games.defense.rules import horde
from ofrenda.games.defense.state import Table


def draw(table: Table, rng: Rng) -> Step[Table]:
    events: list[Tagged] = [] if table.deck else [Reshuffled()]
    card, *deck = table.deck or rng.shuffled(full_deck(table.night.high_ranks))
    table = replace(table, deck=tuple(deck), drawn=(*table.drawn, card))
    events.append(CardDrawn(card, table.round))
    if card.suit is not None:
        table, happened = horde.act(table, card.suit, card.brings, rng)
        events += happened
    elif table.night.rain:
        events.append(Lightning(table.combat.lightning_cards))
    if _is_over(table):
        return _dawn(table).after(*events)
    return (Step(table) if table.cards_to_come else _call_heroes(table)).after(*events)


def carry_on(step: Step[Table], rng: Rng) -> Step[Table]:
    """After a hero's move. Once the last has finished, the next card turns without a pause."""
    if _is_over(step.state):
        return _dawn(step.state).after(*step.events)
    if any(hero.is_acting for hero in step.state.heroes):
        return step
    return draw(_next_round(step.state), rng).after(*step.events)


def _next_round(table: Table) -> Table:
    return replace(table, stage=Stage.MONSTERS, round=table.round + 1, drawn=())


def _call_heroes(table: Table) -> Step[Table]:
    events: list[Tagged] = []
    for index, tally in enumerate(table.tallies):
        if not table.heroes[index].is_up and tally.fell_in < table.round:
            table = _get_up(table, index)
            events.append(GotUp(index, table.heroes[index].at))
    if not any(hero.is_up for hero in table.heroes):
        return Step(_next_round(table))
    heroes = tuple(_ready(table, hero) if hero.is_up else hero for hero in table.heroes)
    spots = [hero.at for hero in heroes]
    seen = aim.targets(table.ground, table.combat, table.night.rain, spots, table.monsters)
    targets = tuple(row if hero.shots else () for hero, row in zip(heroes, seen, strict=True))
    table = replace(table, stage=Stage.HEROES, heroes=heroes, targets=targets)
    return Step(table, (*events, HeroesCalled(table.round)))


def _ready(table: Table, hero: Hero) -> Hero:
    shots = max(0, table.combat.shots - hero.wounds)
    return replace(hero, start=hero.at, doing=Doing.READY, shots=shots)


def _get_up(table: Table, index: int) -> Table:
    crowd = Crowd(table.ground, table.taken(but_hero=index))
    (at,) = crowd.room(honeycomb(BASE // 2, SIDE // 2) + DOOR, 1)
    wounds = table.combat.wounds_on_rising
    hero = replace(table.heroes[index], at=at, start=at, doing=Doing.DONE, wounds=wounds)
    return replace(table, heroes=put(table.heroes, index, hero))


def _is_over(table: Table) -> bool:
    return not table.offerings or not (table.monsters or any(table.reserves))


def _dawn(table: Table) -> Step[Table]:
    heroes = tuple(
        replace(hero, doing=Doing.DONE, shots=0) if hero.is_acting else hero
        for hero in table.heroes
    )
    table = replace(table, stage=Stage.OVER, heroes=heroes, targets=((),) * len(heroes))
    return Step(table, (Dawned(table.offerings),))
