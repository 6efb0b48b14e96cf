"""With the real box on the table, people play their own cards and tap in what those did."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, put
from ofrenda.games.no_hablan.cards import WINNING_LIVES
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import LivesSet, Log
from ofrenda.games.no_hablan.moves import SetLives
from ofrenda.games.no_hablan.rules import turns
from ofrenda.games.no_hablan.state import State


def set_lives(state: State, seat: Seat, move: SetLives, log: Log) -> State:
    """Even the six safe lives can go, since that is how a wrong tap is taken back."""
    if not state.house.real_cards:
        raise IllegalMove(Code.NOT_NOW)
    if move.seat not in state.seats or not 0 <= move.lives <= WINNING_LIVES:
        raise IllegalMove(Code.BAD_TARGET)
    if not (change := move.lives - state.lives[move.seat]):
        return state
    log.append(LivesSet(seat, move.seat, move.lives, change))
    lives = put(state.lives, move.seat, move.lives)
    return turns.count(replace(state, lives=lives, gained=state.gained + max(change, 0)))
