"""The rules, one module a part of the round."""

from functools import reduce

from ofrenda.engine import IllegalMove, Outcome, Pace, Rng, Rules, Seat, Setup, Step, Wait
from ofrenda.games.defense import moves
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.events import CutShort
from ofrenda.games.defense.figures import Stage
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.rules import dawn, heroes, laying, rounds, seeing
from ofrenda.games.defense.state import State
from ofrenda.games.defense.view import View


class Defense(Rules[Options, State, moves.Move, View]):
    def start(self, options: Options, setup: Setup, rng: Rng) -> Step[State]:
        return Step(laying.lay(options, len(setup.players), rng))

    def play(self, state: State, seat: Seat, move: moves.Move, rng: Rng) -> Step[State]:
        match move:
            case moves.Go(hero, to, walk):
                return heroes.go(state, seat, hero, to, walk)
            case moves.TakeBack(hero):
                return heroes.take_back(state, seat, hero)
            case moves.Shoot(hero, monster):
                return rounds.carry_on(heroes.shoot(state, seat, hero, monster, rng), rng)
            case moves.EndTurn(int(hero)):
                heroes.acting(state, seat, hero)
                return _end_turns(state, [hero], rng)
        if mine := [index for index in _acting(state) if state.heroes[index].seat == seat]:
            return _end_turns(state, mine, rng)
        raise IllegalMove(Code.TURN_ENDED if state.stage is Stage.HEROES else Code.NOT_NOW)

    def waits(self, state: State) -> tuple[Wait, ...]:
        match state.stage:
            case Stage.MONSTERS:
                return (Wait(f"card:{state.round}:{len(state.drawn)}", (), Pace.BEAT),)
            case Stage.HEROES:
                seats = sorted({hero.seat for hero in state.heroes if hero.is_acting})
                return (Wait(f"heroes:{state.round}", tuple(seats), Pace.THINK),)
        return ()

    def expire(self, state: State, wait: Wait, rng: Rng) -> Step[State]:
        return _move_on(state, rng, by_clock=True)

    def excuse(self, state: State, wait: Wait, rng: Rng) -> Step[State]:
        return _move_on(state, rng, by_clock=False)

    def view(self, state: State, seat: Seat | None) -> View:
        return seeing.view(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return dawn.outcome(state) if state.stage is Stage.OVER else None


def _move_on(state: State, rng: Rng, by_clock: bool) -> Step[State]:
    if state.stage is Stage.MONSTERS:
        return rounds.draw(state, rng)
    late = _acting(state)
    return _end_turns(state, late, rng).after(CutShort(tuple(late), by_clock))


def _acting(state: State) -> list[int]:
    return [index for index, hero in enumerate(state.heroes) if hero.is_acting]


def _end_turns(state: State, indices: list[int], rng: Rng) -> Step[State]:
    return rounds.carry_on(Step(reduce(heroes.end_turn, indices, state)), rng)
