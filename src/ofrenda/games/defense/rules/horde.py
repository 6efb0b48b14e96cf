"""What a card makes its suit do: march, attack, steal and come out."""

from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from ofrenda.engine import Rng, Step, Tagged, put
from ofrenda.games.defense.board import BASE, CORNERS, RADIUS, SIDE, Point, apart, gap
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.events import Attacked, CameOut, Fell, Marched, Stole
from ofrenda.games.defense.figures import Doing, Monster, Theft, Thief
from ofrenda.games.defense.geometry import boxes
from ofrenda.games.defense.geometry.crowd import Crowd, Trip, honeycomb
from ofrenda.games.defense.geometry.fields import field_of
from ofrenda.games.defense.geometry.routes import Route, Routes
from ofrenda.games.defense.rules import laying
from ofrenda.games.defense.state import State

_CONTACT = BASE + 10
"""A monster stops this far from the centre of its prey."""


def act(state: State, suit: Suit, brings: int, rng: Rng) -> Step[State]:
    state, trips = _march(state, suit)
    paths = tuple((monster, trip.path) for monster, trip in trips.items() if len(trip.path) > 1)
    events: list[Tagged] = [Marched(suit, paths)] if paths else []
    by_id = {monster.id: monster for monster in state.monsters}
    for monster, trip in trips.items():
        if trip.cost <= state.combat.monster_walk:
            state, happened = _attack(state, by_id[monster], rng)
            events += happened
    for monster in trips:
        state, happened = _steal(state, by_id[monster])
        events += happened
    return _come_out(state, suit, brings).after(*events)


def thieves(state: State) -> tuple[Thief, ...]:
    """As the crow flies. Finding each one's way would double the time of a crowded card."""
    laden = np.array([n for n, pile in enumerate(state.piles) if pile.offerings])
    marks = boxes.table(monster.at for monster in state.monsters)
    lengths = boxes.lengths(marks[:, None], boxes.table(state.piles[n].at for n in laden))
    near = lengths.min(axis=1) <= state.combat.monster_run + state.combat.adjacent + BASE
    piles = laden[lengths.argmin(axis=1)].tolist()
    return tuple(Thief(state.monsters[n].id, piles[n]) for n in near.nonzero()[0])


def _march(state: State, suit: Suit) -> tuple[State, dict[int, Trip]]:
    """Those nearest their prey go first, and leave room for those behind."""
    pack = [index for index, monster in enumerate(state.monsters) if monster.suit == suit]
    if not pack:
        return state, {}
    ground, monsters = state.ground, list(state.monsters)
    heroes = [hero.at for hero in state.heroes if hero.is_up]
    prey = [*heroes, *(pile.at for pile in state.piles if pile.offerings)]
    starts = boxes.table(monsters[index].at for index in pack)
    routes = Routes(ground, starts, field_of(ground, *prey))
    crowd = Crowd(ground, state.taken())
    trips = {}
    for nth in routes.costs.argsort(kind="stable").tolist():
        index = pack[nth]
        crowd.lift(monsters[index].at)
        trip = _walk_or_run(state, crowd, routes.route(nth))
        if _gives_up_a_hero(state, monsters[index].at, trip):
            trip = Trip((monsters[index].at,), 0)
        trips[monsters[index].id] = trip
        crowd.put(trip.end)
        monsters[index] = replace(monsters[index], x=trip.end[0], y=trip.end[1])
    return replace(state, monsters=tuple(monsters)), trips


def _walk_or_run(state: State, crowd: Crowd, route: Route) -> Trip:
    combat, prey = state.combat, route.spots[-1]
    if gap(route.spot_at(combat.monster_walk), prey) <= combat.adjacent + 1:
        walk = crowd.halt(route, combat.monster_walk, _CONTACT)
        if gap(walk.end, prey) <= combat.adjacent:
            return walk
    return crowd.halt(route, combat.monster_run, _CONTACT)


def _gives_up_a_hero(state: State, start: Point, trip: Trip) -> bool:
    """A monster that can attack does, even with a pile a little nearer."""
    if _hero_beside(state, start) is None:
        return False
    return trip.cost > state.combat.monster_walk or _hero_beside(state, trip.end) is None


def _hero_beside(state: State, at: Point) -> int | None:
    standing = ((index, hero.at) for index, hero in enumerate(state.heroes) if hero.is_up)
    return _adjacent(state, at, standing)


def _attack(state: State, monster: Monster, rng: Rng) -> Step[State]:
    index = _hero_beside(state, monster.at)
    if index is None:
        return Step(state)
    combat, hero, tally = state.combat, state.heroes[index], state.tallies[index]
    dice = tuple(rng.between(1, 6) for _ in range(combat.big_dice if state.is_big(monster) else 1))
    wounds = min(sum(die >= combat.bite for die in dice), combat.wounds - hero.wounds)
    hero = replace(hero, wounds=hero.wounds + wounds, errand=None)
    tally = replace(tally, attacks_faced=tally.attacks_faced + 1)
    events: list[Tagged] = [Attacked(monster.id, index, dice, wounds)]
    if hero.wounds == combat.wounds:
        hero = replace(hero, doing=Doing.DOWN)
        tally = replace(tally, falls=tally.falls + 1, fell_in=state.round)
        events.append(Fell(index, hero.at))
    heroes, tallies = put(state.heroes, index, hero), put(state.tallies, index, tally)
    return Step(replace(state, heroes=heroes, tallies=tallies), tuple(events))


def _steal(state: State, thief: Monster) -> Step[State]:
    laden = ((index, pile.at) for index, pile in enumerate(state.piles) if pile.offerings)
    index = _adjacent(state, thief.at, laden)
    if index is None:
        return Step(state)
    pile = replace(state.piles[index], offerings=state.piles[index].offerings - 1)
    monsters = tuple(monster for monster in state.monsters if monster is not thief)
    thefts = (*state.thefts, Theft(Suit(thief.suit), thief.at, index, state.round))
    state = replace(state, piles=put(state.piles, index, pile), monsters=monsters, thefts=thefts)
    left = sum(each.offerings for each in state.piles if each.hero == pile.hero)
    return Step(state, (Stole(thief.id, thief.at, index, pile.hero, left),))


def _adjacent(state: State, here: Point, places: Iterable[tuple[int, Point]]) -> int | None:
    """The nearest of the places, if it is within reach."""
    reach = state.combat.adjacent + BASE
    near = [(apart(here, at), index) for index, at in places if abs(at[0] - here[0]) <= reach]
    return min(near)[1] if near and min(near)[0] <= reach else None


def _come_out(state: State, suit: Suit, brings: int) -> Step[State]:
    count = min(brings, state.reserves[suit])
    if not count:
        return Step(state)
    lives = laying.muster(state.night, state.combat, suit)
    first = len(lives) - state.reserves[suit]
    spots = Crowd(state.ground, state.taken()).room(_corner_spots(suit), count)
    pack = tuple(
        Monster(nth * len(Suit) + suit, x, y, lives[nth]) for nth, (x, y) in enumerate(spots, first)
    )
    reserves = put(state.reserves, suit, state.reserves[suit] - len(pack))
    state = replace(state, monsters=state.monsters + pack, reserves=reserves)
    return Step(state, (CameOut(suit, pack),))


def _corner_spots(suit: Suit) -> boxes.Array:
    """Spots packed into the suit's corner, deepest first."""
    spots = honeycomb(BASE, SIDE // 2)
    inward = [1 if edge == RADIUS else -1 for edge in CORNERS[suit]]
    return spots[(spots >= 0).all(axis=1)] * inward + CORNERS[suit]
