"""The room and its table as clients are shown them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from ofrenda.catalog import GAMES
from ofrenda.engine import Match, Record, Seat
from ofrenda.protocol.updates import (
    DeckView,
    GameInfo,
    GuestView,
    Playing,
    Room,
    Settings,
    Table,
    WaitView,
)
from ofrenda.server import seats, settings
from ofrenda.store.records import Evening


def games() -> tuple[GameInfo, ...]:
    return tuple(
        GameInfo(
            game.id,
            game.seats[0],
            game.seats[-1],
            tuple(game.bots),
            game.deck.kind if game.deck else None,
        )
        for game in GAMES.values()
    )


def room(evening: Evening, online: set[str]) -> Room:
    """As a spectator sees it."""
    lineup, sitting = seats.lineup(evening), evening.sitting
    options = settings.options(evening)
    game = GAMES[evening.game]
    at_least = max(len(lineup), game.seats[0])
    playing = None
    if sitting:
        sitters = seats.sitters(evening)
        playing = Playing(sitting.match, sitting.game, sitting.language, sitters, sitting.paused)
    return Room(
        code=evening.code,
        you=None,
        host=evening.host,
        guests=tuple(
            GuestView(g.id, g.name, g.skull, g.is_bot, g.plays, g.is_bot or g.key in online)
            for g in evening.guests
        ),
        lineup=tuple(guest.id for guest in lineup),
        settings=Settings(
            game=game.id,
            options=options,
            language=evening.language,
            timers=evening.timers,
            clean=evening.clean,
            locked=evening.locked,
            deck=_deck(evening, game.deck.cards_needed(options, at_least) if game.deck else 0),
        ),
        preview=None if sitting else _preview(game.id, options, at_least),
        playing=playing,
        results=evening.results,
        altar=evening.altar,
        claims=(),
    )


def _deck(evening: Evening, needed: int) -> DeckView | None:
    deck = settings.deck(evening)
    if deck is None:
        return None
    lacking = 0 if deck.mixed else max(needed - deck.size, 0)
    return DeckView(deck.id, deck.name, deck.size, deck.mixed, lacking)


@lru_cache(maxsize=64)
def _preview(game_id: str, options: Record, seat_count: int) -> Raw | None:
    preview = GAMES[game_id].preview
    return Raw(encode(preview.show(options, seat_count))) if preview else None


class Scene:
    """One step of a match. Each seat's view is built once, however many screens show it."""

    def __init__(self, match_id: str, match: Match) -> None:
        self._match_id = match_id
        self.match = match
        self.waits = match.waits
        self.outcome = match.outcome
        self.talk = match.game.rules.talk(match.state)
        self._views: dict[Seat | None, Raw] = {}

    def view(self, seat: Seat | None) -> Raw:
        if seat not in self._views:
            self._views[seat] = Raw(encode(self.match.view(seat)))
        return self._views[seat]

    def tables(
        self,
        seats: Iterable[Seat | None],
        waits: Sequence[WaitView],
        events: tuple[Any, ...] = (),
        earlier: tuple[Any, ...] | None = None,
    ) -> list[Table]:
        """One for each of these seats. What they share is encoded once."""
        told: Any = Raw(encode(events))
        timed: Any = Raw(encode(waits))
        match, step, talk, outcome = self._match_id, self.match.number, self.talk, self.outcome
        return [
            Table(match, step, seat, self.view(seat), told, timed, talk, outcome, earlier)
            for seat in seats
        ]
