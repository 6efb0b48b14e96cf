"""A family's decks over HTTP. They are kept under the token that their maker's browser holds."""

from collections.abc import Awaitable, Callable
from enum import StrEnum, auto
from functools import wraps
from typing import TypeAlias

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda import decks
from ofrenda.engine import DeckKind, OwnCard, Record
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Id
from ofrenda.server.http.answers import Refused, body_of, download, json, key_from, registry_of
from ofrenda.server.http.workers import Busy, Workers
from ofrenda.store.records import SavedDeck

Handler: TypeAlias = Callable[[Request], Awaitable[Response]]

MAX_DECKS = 20
_MAX_JSON = 2 * decks.MAX_BYTES

READERS = Workers(at_once=2, waiting=16, seconds=30)


class ShelfCode(StrEnum):
    NO_DECK_NAME = auto()
    TOO_MANY_DECKS = auto()
    BUSY = auto()


class Draft(Record, frozen=True):
    name: str
    kind: DeckKind
    cards: tuple[OwnCard, ...]


class Listed(Record, frozen=True):
    id: str
    name: str
    kind: DeckKind
    size: int


def refusing(handler: Handler) -> Handler:
    @wraps(handler)
    async def answer(request: Request) -> Response:
        try:
            return await handler(request)
        except decks.BadDeck as bad:
            found = bad.problem
            status = 413 if found.code is decks.Code.TOO_BIG else 422
            raise Refused(status, found.code, row=found.row, **found.details) from bad
        except Busy as busy:
            raise Refused(503, ShelfCode.BUSY) from busy

    return answer


@refusing
async def read(request: Request) -> Response:
    kind: DeckKind | None = msgspec.convert(request.query_params.get("kind"), DeckKind | None)
    return json(await READERS.run(decks.read_file, await _body(request, decks.MAX_BYTES), kind))


@refusing
async def shelf(request: Request) -> Response:
    saved = await registry_of(request).store.decks(key_from(request))
    return json({"decks": [Listed(deck.id, deck.name, deck.kind, deck.size) for deck in saved]})


@refusing
async def show(request: Request) -> Response:
    return json(await own_deck(request, request.path_params["id"]))


@refusing
async def save(request: Request) -> Response:
    """Nothing is saved unless all of it can be: a refusal's row counts the cards from 1."""
    owner, deck_id = key_from(request), msgspec.convert(request.path_params["id"], Id)
    draft = msgspec.json.decode(await _body(request, _MAX_JSON), type=Draft)
    if not (name := decks.deck_name(draft.name)):
        raise Refused(422, ShelfCode.NO_DECK_NAME)
    if len(draft.cards) > decks.MAX_CARDS:
        raise Refused(422, decks.Code.TOO_MANY_CARDS, most=decks.MAX_CARDS)
    reading = await READERS.run(decks.read_cards, draft.cards, draft.kind)
    if loss := next((problem for problem in reading.problems if problem.loses), None):
        raise decks.BadDeck(loss)
    others = [deck for deck in await registry_of(request).store.decks(owner) if deck.id != deck_id]
    if len(others) >= MAX_DECKS:
        raise Refused(409, ShelfCode.TOO_MANY_DECKS, most=MAX_DECKS)
    deck = SavedDeck(deck_id, name, draft.kind, reading.cards)
    await registry_of(request).store.save_deck(owner, deck)
    return json(_listed(deck))


@refusing
async def delete(request: Request) -> Response:
    deck = await own_deck(request, request.path_params["id"])
    await registry_of(request).store.delete_deck(key_from(request), deck.id)
    return json(_listed(deck))


@refusing
async def export(request: Request) -> Response:
    deck = await own_deck(request, request.path_params["id"])
    sheet = await READERS.run(decks.export, deck.cards, deck.kind)
    return download(sheet, "text/csv", f"{deck.name}.csv")


async def own_deck(request: Request, deck_id: str) -> SavedDeck:
    deck = await registry_of(request).store.deck(key_from(request), msgspec.convert(deck_id, Id))
    if deck is None:
        raise Refused(404, RoomCode.NO_SUCH_DECK)
    return deck


def _listed(deck: SavedDeck) -> Listed:
    return Listed(deck.id, deck.name, deck.kind, len(deck.cards))


async def _body(request: Request, most: int) -> bytes:
    return await body_of(request, most, Refused(413, decks.Code.TOO_BIG, most=decks.MAX_MEGABYTES))


EXPORTS = {kind.__name__: kind for kind in (decks.Reading, SavedDeck, Listed, ShelfCode)}
"""The types that the web client is given."""

ROUTES = [
    Route("/api/read-deck", read, methods=["POST"]),
    Route("/api/decks", shelf),
    Route("/api/decks/{id}", show),
    Route("/api/decks/{id}", save, methods=["PUT"]),
    Route("/api/decks/{id}", delete, methods=["DELETE"]),
    Route("/api/decks/{id}/csv", export),
]
