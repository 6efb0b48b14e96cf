"""The rules as the engine sees them: each move goes to the module that knows it."""

from msgspec.structs import replace

from ofrenda.engine import Outcome, Player, Rng, Rules, Seat, Setup, Step, Talk, Wait, put
from ofrenda.games.no_hablan import moves, seeing
from ofrenda.games.no_hablan.events import Log
from ofrenda.games.no_hablan.options import Options
from ofrenda.games.no_hablan.rules import (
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
from ofrenda.games.no_hablan.state import Table
from ofrenda.games.no_hablan.view import View


class NoHablan(Rules[Options, Table, moves.Move, View]):
    def start(self, options: Options, setup: Setup, rng: Rng) -> Step[Table]:
        log: Log = []
        table = dealing.deal(options, setup, rng)
        return Step(turns.begin(table, table.turn, log), tuple(log))

    def play(self, state: Table, seat: Seat, move: moves.Move, rng: Rng) -> Step[Table]:
        log: Log = []
        match move:
            case moves.Draw():
                table = turns.draw(state, seat, move.deck, rng, log)
            case moves.Play():
                table = playing.play(state, seat, move, rng, log)
            case moves.Wave():
                table = windows.wave(state, seat)
            case moves.Pass():
                table = turns.pass_turn(state, seat, rng, log)
            case _:
                table = _talk(state, seat, move, log)
        return Step(turns.settle(table, seat, log), tuple(log))

    def waits(self, state: Table) -> tuple[Wait, ...]:
        return waiting.waits(state)

    def expire(self, state: Table, wait: Wait, rng: Rng) -> Step[Table]:
        log: Log = []
        table = waiting.expire(state, wait, rng, log)
        return Step(turns.settle(table, table.turn, log), tuple(log))

    def view(self, state: Table, seat: Seat | None) -> View:
        return seeing.view(state, seat)

    def outcome(self, state: Table) -> Outcome | None:
        return None if state.winner is None else scoring.outcome(state, state.winner)

    def talk(self, state: Table) -> Talk:
        is_typed = state.house.is_typed and state.winner is None
        return Talk.REFEREED if is_typed else Talk.FREE

    def reseat(self, state: Table, seat: Seat, player: Player) -> Table:
        players = put(state.house.players, seat, player)
        return replace(state, house=replace(state.house, players=players))

    def seen(self, state: Table) -> tuple[str, ...]:
        return state.shown


def _talk(table: Table, seat: Seat, move: moves.TalkMove, log: Log) -> Table:
    match move:
        case moves.Say():
            return talking.say(table, seat, move.text, log)
        case moves.Ask():
            return talking.ask(table, seat, move, log)
        case moves.Reply():
            return talking.reply_aloud(table, seat)
        case moves.Accuse():
            return calling.accuse(table, seat, move, log)
        case moves.Plead():
            return judging.plead(table, seat, move, log)
        case moves.Vote():
            return judging.vote(table, seat, move, log)
        case moves.Blame():
            return judging.blame(table, seat, move, log)
