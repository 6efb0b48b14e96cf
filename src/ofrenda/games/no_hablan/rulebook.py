"""The rules as the engine sees them: each move goes to the module that knows it."""

from msgspec.structs import replace

from ofrenda.engine import Outcome, Player, Rng, Rules, Seat, Setup, Step, Talk, Wait, put
from ofrenda.games.no_hablan import moves, seeing
from ofrenda.games.no_hablan.events import Log
from ofrenda.games.no_hablan.options import Mode, Options
from ofrenda.games.no_hablan.rules import (
    bookkeeping,
    calling,
    dealing,
    judging,
    playing,
    scoring,
    talking,
    turns,
    waiting,
    windows,
)
from ofrenda.games.no_hablan.state import State
from ofrenda.games.no_hablan.view import View


class NoHablan(Rules[Options, State, moves.Move, View]):
    def start(self, options: Options, setup: Setup, rng: Rng) -> Step[State]:
        log: Log = []
        state = dealing.deal(options, setup, rng)
        return Step(turns.begin(state, state.turn, log), tuple(log))

    def play(self, state: State, seat: Seat, move: moves.Move, rng: Rng) -> Step[State]:
        log: Log = []
        match move:
            case moves.Draw():
                state = turns.draw(state, seat, move.deck, rng, log)
            case moves.Play():
                state = playing.play(state, seat, move, rng, log)
            case moves.Wave():
                state = windows.wave(state, seat)
            case moves.Pass():
                state = turns.pass_turn(state, seat, rng, log)
            case moves.SetLives():
                state = bookkeeping.set_lives(state, seat, move, log)
            case _:
                state = _talk(state, seat, move, log)
        return Step(turns.settle(state, seat, log), tuple(log))

    def waits(self, state: State) -> tuple[Wait, ...]:
        return waiting.waits(state)

    def expire(self, state: State, wait: Wait, rng: Rng) -> Step[State]:
        return _end(state, wait, rng, excused=False)

    def excuse(self, state: State, wait: Wait, rng: Rng) -> Step[State]:
        return _end(state, wait, rng, excused=True)

    def storable(self, state: State) -> State:
        if state.house.talk is not Mode.LISTEN:
            return state
        return replace(state, calls=tuple(replace(call, quote=None) for call in state.calls))

    def view(self, state: State, seat: Seat | None) -> View:
        return seeing.view(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.winner is None else scoring.outcome(state, state.winner)

    def talk(self, state: State) -> Talk:
        is_typed = state.house.is_typed and state.winner is None
        return Talk.REFEREED if is_typed else Talk.FREE

    def reseat(self, state: State, seat: Seat, player: Player) -> State:
        players = put(state.house.players, seat, player)
        return replace(state, house=replace(state.house, players=players))

    def seen(self, state: State) -> tuple[str, ...]:
        return state.shown


def _end(state: State, wait: Wait, rng: Rng, *, excused: bool) -> Step[State]:
    log: Log = []
    state = waiting.end(state, wait, rng, log, excused=excused)
    return Step(turns.settle(state, state.turn, log), tuple(log))


def _talk(state: State, seat: Seat, move: moves.TalkMove, log: Log) -> State:
    match move:
        case moves.Say():
            return talking.say(state, seat, move.text, log)
        case moves.Ask():
            return talking.ask(state, seat, move, log)
        case moves.Reply():
            return talking.reply_aloud(state, seat)
        case moves.Forgive():
            return talking.forgive(state, seat, move, log)
        case moves.Prefer():
            return talking.prefer(state, seat, move)
        case moves.Accuse():
            return calling.accuse(state, seat, move, log)
        case moves.Plead():
            return judging.plead(state, seat, move, log)
        case moves.Vote():
            return judging.vote(state, seat, move, log)
        case moves.Blame():
            return judging.blame(state, seat, move, log)
