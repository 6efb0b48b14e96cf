"""The choices for the next game."""

from typing import Any

import msgspec
from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import Game, IllegalMove, Record, is_for_children
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Configure, UseDeck
from ofrenda.room.records import DeckChoice, Evening

_PLAIN = (
    "game",
    "language",
    "timers",
    "clean",
    "locked",
    "split",
    "bilingual",
    "learners",
    "open_house",
    "hide_code",
)


def configure(evening: Evening, request: Configure) -> Evening:
    if request.game is not None and request.game not in GAMES:
        raise IllegalMove(RoomCode.NO_SUCH_GAME, games=", ".join(GAMES))
    given = {name: value for name in _PLAIN if (value := getattr(request, name)) is not None}
    evening = replace(evening, **given)
    if request.options is not None:
        # A designer's own numbers are for the simulator: here they could stall every room.
        if request.options.get("tuning") is not None:
            raise IllegalMove(RoomCode.BAD_OPTIONS, reason="tuning is for the simulator")
        chosen = evening.options.get(evening.game, {}) | request.options
        evening = replace(evening, options=evening.options | {evening.game: chosen})
    # The children are still there for the next game, so the room stays clean.
    must_be_clean = is_for_children(options(evening)) or evening.learners or evening.open_house
    # Only a clock notices a visitor who has walked off and left the page open.
    timers = evening.timers or int(evening.open_house)
    return replace(evening, clean=must_be_clean or evening.clean, timers=timers)


def options(evening: Evening) -> Record:
    chosen = _decode(GAMES[evening.game], evening.options.get(evening.game, {}))
    return replace(chosen, young=True) if evening.learners and hasattr(chosen, "young") else chosen


def use_deck(evening: Evening, key: str, request: UseDeck, choice: DeckChoice | None) -> Evening:
    others = tuple(d for d in evening.decks if (d.owner, d.kind) != (key, request.kind))
    if request.deck is None:
        return replace(evening, decks=others)
    if choice is None or choice.kind != request.kind:
        raise IllegalMove(RoomCode.NO_SUCH_DECK)
    return replace(evening, decks=(*others, choice))


def deck(evening: Evening, key: str | None) -> DeckChoice | None:
    """The deck of a game started with this key. Nobody can start one with another's deck."""
    use = GAMES[evening.game].deck
    return next((d for d in evening.decks if use and (d.owner, d.kind) == (key, use.kind)), None)


def _decode(game: Game, chosen: dict[str, Any]) -> Record:
    try:
        return msgspec.convert(chosen, game.options)
    except msgspec.ValidationError as error:
        raise IllegalMove(RoomCode.BAD_OPTIONS, reason=str(error)[:200]) from error
