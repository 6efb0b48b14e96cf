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
from ofrenda.games.defense.state import State

_CELLS = 15
"""A reach is measured on a grid with this many cells to a run."""


def peek(state: State, seat: Seat, question: questions.Question) -> Peek:
    match question:
        case questions.Survey(hero):
            return Peek(_reach(state, hero, heroes.movable(state, seat, hero).start))
        case questions.Consider(hero, to, walk):
            heroes.movable(state, seat, hero)
            plan = _plan(state, hero, to, walk)
            return Peek(plan, questions.Intent(hero, plan.path, plan.ran))
        case questions.Scout(hero):
            if hero not in range(len(state.heroes)):
                raise IllegalMove(Code.NOT_YOUR_HERO)
            biters = _biters(state, state.heroes[hero].at)
            return Peek(questions.Danger(hero, biters, _thieves(state)))
        case questions.Ping(at, help):
            return Peek(signal=questions.Pinged(seat, heroes.on_the_board(at), help))


def _reach(state: State, hero: int, start: Point) -> questions.Reach:
    ground, pitch = state.ground, -(-state.combat.hero_run // _CELLS)
    side, limit = 2 * _CELLS + 3, state.combat.hero_run + 2 * pitch
    corner = (start[0] - side // 2 * pitch, start[1] - side // 2 * pitch)
    grid = np.mgrid[:side, :side][::-1].reshape(2, -1).T * pitch + corner
    # A point in a building takes the cost of its nearest wall, so contours run up to the walls.
    costs = field_of(ground, start).estimates(ground, ground.outside(grid), limit)
    return questions.Reach(hero, corner, pitch, tuple(map(tuple, costs.reshape(side, -1).tolist())))


def _plan(state: State, hero: int, to: Point, walk: bool) -> questions.Plan:
    trip = heroes.trip_to(state, hero, to, walk)
    ran = trip.cost > state.combat.hero_walk
    can_fire = state.heroes[hero].shots and not ran
    targets = heroes.targets_from(state, trip.end) if can_fire else ()
    return questions.Plan(hero, trip.path, trip.cost, ran, targets, _biters(state, trip.end))


def _biters(state: State, at: Point) -> tuple[int, ...]:
    # A drag asks about a new place each time, so these fields would only crowd the cache.
    return _arriving(state, [at], state.combat.monster_walk, lambda: Field(state.ground, (at,)))


def _thieves(state: State) -> tuple[int, ...]:
    laden = [pile.at for pile in state.piles if pile.offerings]
    return _arriving(state, laden, state.combat.monster_run, lambda: field_of(state.ground, *laden))


def _arriving(
    state: State, places: Sequence[Point], move: int, field: Callable[[], Field]
) -> tuple[int, ...]:
    """The monsters that a move of this length could bring next to one of the places."""
    ground, adjacent = state.ground, state.combat.adjacent
    reach = move + adjacent + BASE
    near = [m for m in state.monsters if any(apart(m.at, at) <= reach for at in places)]
    if all(any(ground.patch.cost(m.at, at) <= reach for at in places) for m in near):
        return tuple(monster.id for monster in near)
    # A route's cost counts rough ground twice, but the gap at its end is measured straight.
    within = reach + adjacent + BASE
    routes = Routes(ground, boxes.table(monster.at for monster in near), field(), within)

    def arrives(nth: int) -> bool:
        if routes.costs[nth] <= reach or routes.costs[nth] > within:
            return bool(routes.costs[nth] <= reach)
        route = routes.route(nth)
        return gap(route.spot_at(move), route.spots[-1]) <= adjacent

    return tuple(monster.id for nth, monster in enumerate(near) if arrives(nth))
