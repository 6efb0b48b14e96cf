"""A whole game in one file. docs/new-game.md says where it goes."""

from enum import StrEnum, auto

from msgspec.structs import replace

from ofrenda.engine import (
    Game,
    IllegalMove,
    Outcome,
    Pace,
    Record,
    Rng,
    Rules,
    Seat,
    Setup,
    Step,
    Tagged,
    Wait,
)


class Options(Record, frozen=True):
    tough: bool = False


class State(Record, frozen=True):
    seats: int
    strength: int
    """How much more it can take. This is the game's one secret."""
    swings: int = 0
    winner: Seat | None = None

    @property
    def turn(self) -> Seat:
        return self.swings % self.seats


class View(Record, frozen=True):
    turn: Seat
    winner: Seat | None
    can_swing: bool


class Swing(Tagged, frozen=True):
    pass


class Swung(Tagged, frozen=True):
    seat: Seat
    force: int


class Code(StrEnum):
    NOT_YOUR_TURN = auto()


class Pinata(Rules[Options, State, Swing, View]):
    def start(self, options: Options, setup: Setup, rng: Rng) -> Step[State]:
        strength = rng.between(20, 30) if options.tough else rng.between(8, 14)
        return Step(State(len(setup.players), strength))

    def play(self, state: State, seat: Seat, move: Swing, rng: Rng) -> Step[State]:
        if seat != state.turn:
            raise IllegalMove(Code.NOT_YOUR_TURN)
        force = rng.between(1, 3)
        left = state.strength - force
        winner = seat if left <= 0 else None
        after = replace(state, strength=left, swings=state.swings + 1, winner=winner)
        return Step(after, (Swung(seat, force),))

    def waits(self, state: State) -> tuple[Wait, ...]:
        if state.winner is not None:
            return ()
        return (Wait(f"swing {state.swings}", (state.turn,), Pace.CHOICE),)

    def expire(self, state: State, wait: Wait, rng: Rng) -> Step[State]:
        return Step(replace(state, swings=state.swings + 1))

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.turn, state.winner, seat == state.turn and state.winner is None)

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        marigolds = tuple(5 if seat == state.winner else 1 for seat in range(state.seats))
        return Outcome((state.winner,), marigolds, {"swings": state.swings})


class RandomBot:
    def choose(self, view: View, rng: Rng) -> Swing | None:
        return Swing() if view.can_swing else None


PINATA = Game(
    id="pinata",
    seats=range(2, 9),
    rules=Pinata(),
    bots={"random": RandomBot()},
    ponder=lambda move: 2,
    options=Options,
    state=State,
    view=View,
    move=Swing,
    event=Swung,
    codes=Code,
)
