"""Play one match with bots, on an imaginary clock."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ofrenda.engine import Bot, Match, Player, Rng, Seat, Setup, Tagged

STEP_LIMIT = 20_000
"""Far beyond any real game. A match that gets here counts as unfinished."""

_NAMES = ("Catrina", "Pancho", "Lupe", "Chucho", "Xochitl", "Nacho", "Remedios", "Tito")


class Turn(NamedTuple):
    """A step of a playout. Without a seat and a move, a wait ran out."""

    match: Match
    seat: Seat | None = None
    move: Tagged | None = None


def bot_table(seats: int, **settled: Any) -> Setup:
    return Setup(tuple(Player(name, bot=True) for name in _NAMES[:seats]), **settled)


def playout(match: Match, bots: Sequence[Bot[Any, Any]], rng: Rng) -> Iterator[Turn]:
    """Each move takes its `ponder` time, so that the rules' own clocks run out as in a room."""
    now = 0.0
    due: dict[str, float] = {}
    while match.outcome is None and match.number < STEP_LIMIT:
        due = {
            wait.id: due.get(wait.id, now + (wait.pace.seconds(timers=0) or float("inf")))
            for wait in match.waits
        }
        next_due = min(due, key=due.__getitem__)
        if due[next_due] > now and (chosen := _first_to_move(match, bots, rng)):
            seat, move = chosen
            now += match.game.ponder(move)
            match = match.play(seat, move)
            yield Turn(match, seat, move)
        else:
            if due[next_due] != float("inf"):
                now = max(now, due[next_due])
            match = match.expire(next_due)
            yield Turn(match)


def _first_to_move(
    match: Match, bots: Sequence[Bot[Any, Any]], rng: Rng
) -> tuple[Seat, Tagged] | None:
    for seat in rng.shuffled(range(len(bots))):
        if (move := bots[seat].choose(match.view(seat), rng)) is not None:
            return seat, move
    return None
