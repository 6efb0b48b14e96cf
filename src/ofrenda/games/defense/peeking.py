"""Answers to the questions, so that the client needs no rules."""

from collections.abc import Callable, Sequence

import numpy as np

from ofrenda.engine import IllegalMove, Peek, Seat
from ofrenda.games.defense import questions
from ofrenda.games.defense.board import BASE, Point, apart, gap
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.geometry import boxes
from ofrenda.games.defense.geometry.fields import Field, field_of
from ofrenda.games.defense.geometry.routes import Routes
from ofrenda.games.defense.rules import heroes
from ofrenda.games.defense.state import Table

_CELLS = 15
"""A reach is measured on a grid with this many cells to a run."""


def peek(table: Table, seat: Seat, question: questions.Question) -> Peek:
    match question:
        case questions.Survey(hero):
            return Peek(_reach(table, hero, heroes.movable(table, seat, hero).start))
        case questions.Consider(hero, to, walk):
            heroes.movable(table, seat, hero)
            plan = _plan(table, hero, to, walk)
            return Peek(plan, questions.Intent(hero, plan.path, plan.ran))
        case questions.Scout(hero):
            if hero not in range(len(table.heroes)):
                raise IllegalMove(Code.NOT_YOUR_HERO)
            biters = _biters(table, table.heroes[hero].at)
            return Peek(questions.Danger(hero, biters, _thieves(table)))
        case questions.Ping(at, help):
            return Peek(signal=questions.Pinged(seat, heroes.on_the_board(at), help))


def _reach(table: Table, hero: int, start: Point) -> questions.Reach:
    ground, pitch = table.ground, -(-table.combat.hero_run // _CELLS)
    side, limit = 2 * _CELLS + 3, table.combat.hero_run + 2 * pitch
    corner = (start[0] - side // 2 * pitch, start[1] - side // 2 * pitch)
    grid = np.mgrid[:side, :side][::-1].reshape(2, -1).T * pitch + corner
    # A point in a building takes the cost of its nearest wall, so contours run up to the walls.
    costs = field_of(ground, start).estimates(ground, ground.outside(grid), limit)
    return questions.Reach(hero, corner, pitch, tuple(map(tuple, costs.reshape(side, -1).tolist())))


def _plan(table: Table, hero: int, to: Point, walk: bool) -> questions.Plan:
    trip = heroes.trip_to(table, hero, to, walk)
    ran = trip.cost > table.combat.hero_walk
    can_fire = table.heroes[hero].shots and not ran
    targets = heroes.targets_from(table, trip.end) if can_fire else ()
    return questions.Plan(hero, trip.path, trip.cost, ran, targets, _biters(table, trip.end))


def _biters(table: Table, at: Point) -> tuple[int, ...]:
    # A drag asks about a new place each time, so these fields would only crowd the cache.
    return _arriving(table, [at], table.combat.monster_walk, lambda: Field(table.ground, (at,)))


def _thieves(table: Table) -> tuple[int, ...]:
    laden = [pile.at for pile in table.piles if pile.offerings]
    return _arriving(table, laden, table.combat.monster_run, lambda: field_of(table.ground, *laden))


def _arriving(
    table: Table, places: Sequence[Point], move: int, field: Callable[[], Field]
) -> tuple[int, ...]:
    """The monsters that a move of this length could bring next to one of the places."""
    ground, adjacent = table.ground, table.combat.adjacent
    flight = move + adjacent + BASE
    near = [m for m in table.monsters if any(apart(m.at, at) <= flight for at in places)]
    if all(any(ground.patch.cost(m.at, at) <= flight for at in places) for m in near):
        return tuple(monster.id for monster in near)
    # The last stretch is an arm's reach, which rough ground does not shorten.
    within = flight + adjacent + BASE
    routes = Routes(ground, boxes.table(monster.at for monster in near), field(), within)

    def arrives(nth: int) -> bool:
        if routes.costs[nth] <= flight or routes.costs[nth] > within:
            return bool(routes.costs[nth] <= flight)
        route = routes.route(nth)
        return gap(route.spot_at(move), route.spots[-1]) <= adjacent

    return tuple(monster.id for nth, monster in enumerate(near) if arrives(nth))
