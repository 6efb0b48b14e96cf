"""Play one match with bots, on an imaginary clock."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from ofrenda.engine import Bot, IllegalMove, Match, Pace, Player, Rng, Seat, Setup, Tagged

STEP_LIMIT = 20_000
"""Far beyond any real game. A match that gets here counts as unfinished."""

_NAMES = ("Catrina", "Pancho", "Lupe", "Chucho", "Xochitl", "Nacho", "Remedios", "Tito")
_SECONDS = {pace: pace.seconds(timers=0) or inf for pace in Pace}


class BadMove(Exception):
    """The fault of a bot, and not of the rules."""


class Turn(NamedTuple):
    """A step of a playout. Without a seat and a move, a wait ran out."""

    match: Match
    seat: Seat | None = None
    move: Tagged | None = None


def bot_table(seats: int, **settled: Any) -> Setup:
    return Setup(tuple(Player(name, bot=True) for name in _NAMES[:seats]), **settled)


def playout(match: Match, bots: Sequence[Bot[Any, Any]], rng: Rng) -> Iterator[Turn]:
    """Each move takes its `ponder` time, so that the rules' own clocks run out as in a room."""
    rules, ponder, seats = match.game.rules, match.game.ponder, range(len(bots))
    now = 0.0
    due: dict[str, float] = {}
    while (waits := rules.waits(match.state)) and match.number < STEP_LIMIT:
        due = {wait.id: due.get(wait.id, now + _SECONDS[wait.pace]) for wait in waits}
        soonest = min(due.values())
        for seat in rng.shuffled(seats) if soonest > now else ():
            if (move := bots[seat].choose(rules.view(match.state, seat), rng)) is not None:
                match = _played(match, seat, move)
                now += ponder(move)
                yield Turn(match, seat, move)
                break
        else:
            if soonest != inf:
                now = max(now, soonest)
            match = match.expire(min(due, key=due.__getitem__))
            yield Turn(match)


def _played(match: Match, seat: Seat, move: object) -> Match:
    if not isinstance(move, Tagged):
        raise BadMove(f"seat {seat} chose {move!r}, which is not a move")
    try:
        return match.play(seat, move)
    except IllegalMove as refusal:
        raise BadMove(f"seat {seat} chose {move!r}, which is refused: {refusal.code}") from refusal
