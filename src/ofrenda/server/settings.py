"""The host's choices for the next game."""

from typing import Any

import msgspec
from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import Game, IllegalMove, Record, is_for_children
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Configure
from ofrenda.store.records import DeckChoice, Evening

_PLAIN = ("game", "language", "timers", "clean", "locked")


def configure(evening: Evening, request: Configure) -> Evening:
    if request.game is not None and request.game not in GAMES:
        raise IllegalMove(RoomCode.NO_SUCH_GAME, games=", ".join(GAMES))
    given = {name: value for name in _PLAIN if (value := getattr(request, name)) is not None}
    evening = replace(evening, **given)
    if request.options is None:
        return evening
    # A designer's own numbers are for the simulator: here they could stall every room.
    if request.options.get("tuning") is not None:
        raise IllegalMove(RoomCode.BAD_OPTIONS, reason="tuning is for the simulator")
    chosen = evening.options.get(evening.game, {}) | request.options
    _decode(GAMES[evening.game], chosen)
    return replace(evening, options=evening.options | {evening.game: chosen})


def options(evening: Evening) -> Record:
    return _decode(GAMES[evening.game], evening.options.get(evening.game, {}))


def deck(evening: Evening) -> DeckChoice | None:
    use = GAMES[evening.game].deck
    return evening.decks.get(use.kind) if use else None


def is_clean(evening: Evening) -> bool:
    return evening.clean or is_for_children(options(evening))


def _decode(game: Game, chosen: dict[str, Any]) -> Record:
    try:
        return msgspec.convert(chosen, game.options)
    except msgspec.ValidationError as error:
        raise IllegalMove(RoomCode.BAD_OPTIONS, reason=str(error)[:200]) from error
