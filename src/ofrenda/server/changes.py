"""A change to a room, and all that follows from it, worked out before anything is stored."""

from typing import NamedTuple

from msgspec.json import encode
from msgspec.structs import replace

from ofrenda.engine import Match, Seat, Tagged
from ofrenda.server import matches, seats
from ofrenda.store import Commit
from ofrenda.store.interface import StoredStep
from ofrenda.store.records import Evening, Finished

_RECEIPTS_KEPT = 24


class Change(NamedTuple):
    evening: Evening
    match: Match | None = None
    """If the match has taken a step, or a new one has begun."""
    seat: Seat | None = None
    move: Tagged | None = None


class Settled(NamedTuple):
    evening: Evening
    match: Match | None
    events: tuple[Tagged, ...]
    commit: Commit


def settle(
    before: Evening, version: int, match: Match | None, change: Change, receipt: str | None
) -> Settled:
    evening = change.evening
    steps = [change.match] if change.match else _reseatings(before, evening, match)
    match = steps[-1] if steps else match if evening.sitting else None
    finished = None
    if steps and match and (outcome := match.outcome):
        sitting = seats.sitting(evening)
        finished = Finished(sitting.game, sitting.language, seats.sitters(evening))
        evening = matches.finish(evening, match, outcome)
    if receipt and evening is not before:
        evening = replace(evening, handled=(*evening.handled, receipt)[-_RECEIPTS_KEPT:])
    move = encode(change.move) if change.move else None
    rows = tuple(
        StoredStep(
            seats.sitting(evening).match, step.number, receipt,
            change.seat, move, encode(step.events), encode(step.game.rules.storable(step.state)),
        )
        for step in steps
    )  # fmt: skip
    commit = Commit(evening.code, version, None if evening is before else evening, rows, finished)
    return Settled(evening, match, tuple(event for step in steps for event in step.events), commit)


def _reseatings(before: Evening, after: Evening, match: Match | None) -> list[Match]:
    """The rules are told when a seat gets a new name, or passes between a person and a bot."""
    steps: list[Match] = []
    if match and seats.is_playing(after):
        pairs = zip(seats.players(before), seats.players(after), strict=True)
        for seat, (was, player) in enumerate(pairs):
            if player != was:
                match = match.reseat(seat, player)
                steps.append(match)
    return steps
