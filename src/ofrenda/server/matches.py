"""Putting a match on the table, and clearing it away."""

import secrets

from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove, Match, MatchCode, Outcome, OwnDeck, Setup
from ofrenda.protocol import RoomCode
from ofrenda.protocol.updates import Result
from ofrenda.server import seats, settings
from ofrenda.store.records import Chair, Evening, Sitting

_RESULTS_KEPT = 40
_CARDS_REMEMBERED = 1000


def secret_seed() -> str:
    return secrets.token_hex(16)


def start(evening: Evening, deck: OwnDeck | None) -> tuple[Evening, Match]:
    if seats.is_playing(evening):
        raise IllegalMove(RoomCode.GAME_IN_PROGRESS)
    chairs = tuple(Chair(guest.id) for guest in seats.lineup(evening))
    match_id, seed = secrets.token_urlsafe(12), secret_seed()
    sitting = Sitting(match_id, evening.game, seed, evening.language, chairs)
    evening = replace(evening, sitting=sitting, altar=False)
    seen = evening.seen.get(evening.game, ())
    setup = Setup(seats.players(evening), evening.language, settings.is_clean(evening), seen, deck)
    return evening, Match.start(GAMES[evening.game], settings.options(evening), setup, seed)


def named(evening: Evening, match: Match | None, match_id: str) -> Match:
    """The match on the table, if it is the one that a request was meant for."""
    if match is None or evening.sitting is None:
        raise IllegalMove(RoomCode.NO_GAME)
    if evening.sitting.match != match_id:
        raise IllegalMove(MatchCode.TOO_LATE)
    return match


def finish(evening: Evening, match: Match, outcome: Outcome) -> Evening:
    result = Result(seats.sitting(evening).match, match.game.id, seats.sitters(evening), outcome)
    results = (*evening.results, result)[-_RESULTS_KEPT:]
    return seats.count_watchers(replace(_remember_cards(evening, match), results=results))


def clear(evening: Evening, match: Match) -> Evening:
    if seats.is_playing(evening):
        evening = seats.count_watchers(evening)
    return replace(_remember_cards(evening, match), sitting=None)


def _remember_cards(evening: Evening, match: Match) -> Evening:
    shown = match.game.rules.seen(match.state)
    earlier = [card for card in evening.seen.get(match.game.id, ()) if card not in shown]
    seen = (*earlier, *shown)[-_CARDS_REMEMBERED:]
    return replace(evening, seen=evening.seen | {match.game.id: seen})
