"""What a card makes its suit do: march, attack, steal and come out."""

from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from ofrenda.engine import Rng, Step, Tagged, put
from ofrenda.games.defense.board import BASE, CORNERS, RADIUS, SIDE, Point, apart, gap
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.events import Attacked, CameOut, Fell, Marched, Stole
from ofrenda.games.defense.figures import Doing, Monster
from ofrenda.games.defense.geometry import boxes
from ofrenda.games.defense.geometry.crowd import Crowd, Trip, honeycomb
from ofrenda.games.defense.geometry.fields import field_of
from ofrenda.games.defense.geometry.routes import Route, Routes
from ofrenda.games.defense.rules import laying
from ofrenda.games.defense.state import Table

_CONTACT = BASE + 10
"""A monster stops this far from the centre of its prey."""


def act(table: Table, suit: Suit, brings: int, rng: Rng) -> Step[Table]:
    table, trips = _march(table, suit)
    paths = tuple((monster, trip.path) for monster, trip in trips.items() if len(trip.path) > 1)
    events: list[Tagged] = [Marched(suit, paths)] if paths else []
    by_id = {monster.id: monster for monster in table.monsters}
    for monster, trip in trips.items():
        if trip.cost <= table.combat.monster_walk:
            table, happened = _attack(table, by_id[monster], rng)
            events += happened
    for monster in trips:
        table, happened = _steal(table, by_id[monster])
        events += happened
    return _come_out(table, suit, brings).after(*events)


def _march(table: Table, suit: Suit) -> tuple[Table, dict[int, Trip]]:
    """Those nearest their prey go first, and leave room for those behind."""
    pack = [index for index, monster in enumerate(table.monsters) if monster.suit == suit]
    if not pack:
        return table, {}
    ground, monsters = table.ground, list(table.monsters)
    heroes = [hero.at for hero in table.heroes if hero.is_up]
    prey = [*heroes, *(pile.at for pile in table.piles if pile.offerings)]
    starts = boxes.table(monsters[index].at for index in pack)
    routes = Routes(ground, starts, field_of(ground, *prey))
    crowd = Crowd(ground, table.taken())
    trips = {}
    for nth in routes.costs.argsort(kind="stable").tolist():
        index = pack[nth]
        crowd.lift(monsters[index].at)
        trip = _walk_or_run(table, crowd, routes.route(nth))
        if _gives_up_a_hero(table, monsters[index].at, trip):
            trip = Trip((monsters[index].at,), 0)
        trips[monsters[index].id] = trip
        crowd.put(trip.end)
        monsters[index] = replace(monsters[index], x=trip.end[0], y=trip.end[1])
    return replace(table, monsters=tuple(monsters)), trips


def _walk_or_run(table: Table, crowd: Crowd, route: Route) -> Trip:
    combat, prey = table.combat, route.spots[-1]
    if gap(route.spot_at(combat.monster_walk), prey) <= combat.adjacent + 1:
        walk = crowd.halt(route, combat.monster_walk, _CONTACT)
        if gap(walk.end, prey) <= combat.adjacent:
            return walk
    return crowd.halt(route, combat.monster_run, _CONTACT)


def _gives_up_a_hero(table: Table, start: Point, trip: Trip) -> bool:
    """A monster that can attack does, even with a pile a little nearer."""
    if _hero_beside(table, start) is None:
        return False
    return trip.cost > table.combat.monster_walk or _hero_beside(table, trip.end) is None


def _hero_beside(table: Table, at: Point) -> int | None:
    standing = ((index, hero.at) for index, hero in enumerate(table.heroes) if hero.is_up)
    return _adjacent(table, at, standing)


def _attack(table: Table, monster: Monster, rng: Rng) -> Step[Table]:
    index = _hero_beside(table, monster.at)
    if index is None:
        return Step(table)
    combat, hero, tally = table.combat, table.heroes[index], table.tallies[index]
    dice = tuple(rng.between(1, 6) for _ in range(combat.big_dice if table.is_big(monster) else 1))
    wounds = min(sum(die >= combat.bite for die in dice), combat.wounds - hero.wounds)
    hero = replace(hero, wounds=hero.wounds + wounds)
    tally = replace(tally, attacks_faced=tally.attacks_faced + 1)
    events: list[Tagged] = [Attacked(monster.id, index, dice, wounds)]
    if hero.wounds == combat.wounds:
        hero = replace(hero, doing=Doing.DOWN)
        tally = replace(tally, falls=tally.falls + 1, fell_in=table.round)
        events.append(Fell(index, hero.at))
    heroes, tallies = put(table.heroes, index, hero), put(table.tallies, index, tally)
    return Step(replace(table, heroes=heroes, tallies=tallies), tuple(events))


def _steal(table: Table, thief: Monster) -> Step[Table]:
    laden = ((index, pile.at) for index, pile in enumerate(table.piles) if pile.offerings)
    index = _adjacent(table, thief.at, laden)
    if index is None:
        return Step(table)
    pile = replace(table.piles[index], offerings=table.piles[index].offerings - 1)
    monsters = tuple(monster for monster in table.monsters if monster is not thief)
    table = replace(table, piles=put(table.piles, index, pile), monsters=monsters)
    return Step(table, (Stole(thief.id, thief.at, index, pile.hero),))


def _adjacent(table: Table, here: Point, places: Iterable[tuple[int, Point]]) -> int | None:
    """The nearest of the places, if it is within reach."""
    reach = table.combat.adjacent + BASE
    near = [(apart(here, at), index) for index, at in places if abs(at[0] - here[0]) <= reach]
    return min(near)[1] if near and min(near)[0] <= reach else None


def _come_out(table: Table, suit: Suit, brings: int) -> Step[Table]:
    count = min(brings, table.reserves[suit])
    if not count:
        return Step(table)
    lives = laying.muster(table.night, table.combat, suit)
    first = len(lives) - table.reserves[suit]
    spots = Crowd(table.ground, table.taken()).room(_lair(suit), count)
    pack = tuple(
        Monster(nth * len(Suit) + suit, x, y, lives[nth]) for nth, (x, y) in enumerate(spots, first)
    )
    reserves = put(table.reserves, suit, table.reserves[suit] - len(pack))
    table = replace(table, monsters=table.monsters + pack, reserves=reserves)
    return Step(table, (CameOut(suit, pack),))


@cache
def _lair(suit: Suit) -> boxes.Array:
    """Spots packed into the suit's corner, deepest first."""
    spots = honeycomb(BASE, SIDE // 2)
    inward = [1 if edge == RADIUS else -1 for edge in CORNERS[suit]]
    return spots[(spots >= 0).all(axis=1)] * inward + CORNERS[suit]
