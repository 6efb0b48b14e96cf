"""A family's decks over HTTP. They are kept under the token that their maker's browser holds."""

from collections.abc import Callable
from enum import StrEnum, auto
from urllib.parse import unquote

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda import decks
from ofrenda.engine import DeckKind, IllegalMove, OwnCard, Record
from ofrenda.printing import Plan
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Id
from ofrenda.server.http.answers import (
    Refused,
    body_of,
    download,
    json,
    key_from,
    registry_of,
    room_of_member,
)
from ofrenda.server.http.routes import check_password
from ofrenda.server.http.workers import Arguments, WorkCode, Workers
from ofrenda.server.rooms.shelves import Shelves, shelves_of
from ofrenda.store.records import SavedDeck

MAX_DECKS = 20
_MAX_JSON = 2 * decks.MAX_BYTES

READERS = Workers(at_once=2, waiting=16, seconds=30)


class ShelfCode(StrEnum):
    NO_DECK_NAME = auto()
    TOO_MANY_DECKS = auto()
    NO_PRINT_KIT = auto()
    NO_SUCH_PART = auto()
    EMPTY_ALTAR = auto()


class Draft(Record, frozen=True):
    name: str
    kind: DeckKind
    cards: tuple[OwnCard, ...]
    family: bool | None = None
    """Whether the room's family is to hold it too. With None, as before."""


class Listed(Record, frozen=True):
    id: str
    name: str
    kind: DeckKind
    size: int
    family: bool = False
    """The room's family holds it."""


class Shelf(Record, frozen=True):
    decks: tuple[Listed, ...]
    keeps_family: bool


async def read(request: Request) -> Response:
    query: dict[str, object] = dict(request.query_params)
    if columns := request.query_params.get("columns"):
        query["columns"] = columns.split(",")
    kind = msgspec.convert(query.get("kind"), DeckKind | None)
    choices = msgspec.convert(query, decks.Choices, strict=False)
    return json(await _worked(_read, await _body(request, decks.MAX_BYTES), kind, choices))


async def shelf(request: Request) -> Response:
    shelves = await _shelves(request)
    held = {d.id for d in await shelves.store.decks(shelves.family)} if shelves.family else set()
    listed = (Listed(d.id, d.name, d.kind, d.size, d.id in held) for d in await shelves.listing())
    return json(Shelf(tuple(listed), shelves.family is not None))


async def show(request: Request) -> Response:
    return json(await _deck(request, await _shelves(request)))


async def save(request: Request) -> Response:
    """Nothing is saved unless all of it can be: a refusal's row counts the cards from 1."""
    shelves, deck_id = await _shelves(request), msgspec.convert(request.path_params["id"], Id)
    store = shelves.store
    if registry_of(request).config.room_password and not await store.is_known(shelves.key):
        check_password(request, unquote(request.headers.get("Ofrenda-Password", "")))
    checked = await _worked(_checked, await _body(request, _MAX_JSON))
    draft = msgspec.json.decode(checked, type=Draft)
    if not draft.name:
        raise Refused(422, ShelfCode.NO_DECK_NAME)
    is_held = bool(shelves.family) and (
        draft.family
        if draft.family is not None
        else any(deck.id == deck_id for deck in await store.decks(shelves.family))
    )
    owners = shelves.owners if is_held else (shelves.key,)
    for owner in owners:
        if sum(deck.id != deck_id for deck in await store.decks(owner)) >= MAX_DECKS:
            raise Refused(409, ShelfCode.TOO_MANY_DECKS, most=MAX_DECKS)
    deck = SavedDeck(deck_id, draft.name, draft.kind, draft.cards)
    for owner in shelves.owners:
        await (
            store.save_deck(owner, deck) if owner in owners else store.delete_deck(owner, deck_id)
        )
    return json(_listed(deck, is_held))


async def delete(request: Request) -> Response:
    deck = await _deck(request, shelves := await _shelves(request))
    for owner in shelves.owners:
        await shelves.store.delete_deck(owner, deck.id)
    return json(_listed(deck))


async def export(request: Request) -> Response:
    deck = await _deck(request, await _shelves(request))
    sheet = await READERS.run(_exported, msgspec.json.encode(deck))
    return download(sheet, "text/csv", f"{deck.name}.csv")


async def _shelves(request: Request) -> Shelves:
    evening = await room_of_member(request, request.query_params.get("room"))
    return await shelves_of(registry_of(request).store, evening, key_from(request))


async def _deck(request: Request, shelves: Shelves) -> SavedDeck:
    deck = await shelves.deck(msgspec.convert(request.path_params["id"], Id))
    if deck is None:
        raise IllegalMove(RoomCode.NO_SUCH_DECK)
    return deck


def _listed(deck: SavedDeck, family: bool = False) -> Listed:
    return Listed(deck.id, deck.name, deck.kind, len(deck.cards), family)


async def _body(request: Request, most: int) -> bytes:
    return await body_of(request, most, Refused(413, decks.Code.TOO_BIG, most=decks.MAX_MEGABYTES))


async def _worked(job: Callable[[*Arguments], bytes], *arguments: *Arguments) -> msgspec.Raw:
    try:
        return msgspec.Raw(await READERS.run(job, *arguments))
    except decks.BadDeck as bad:
        found = bad.problem
        status = 413 if found.code is decks.Code.TOO_BIG else 422
        raise Refused(status, found.code, row=found.row, **found.details) from bad


# These run in a worker. Cards travel as JSON, which takes the event loop far less time than pickle.


def _read(data: bytes, kind: DeckKind | None, choices: decks.Choices) -> bytes:
    return msgspec.json.encode(decks.read_file(data, kind, choices))


def _checked(body: bytes) -> bytes:
    draft = msgspec.json.decode(body, type=Draft)
    if len(draft.cards) > decks.MAX_CARDS:
        raise decks.refusal(decks.Code.TOO_MANY_CARDS, most=decks.MAX_CARDS)
    reading = decks.read_cards(draft.cards, draft.kind)
    if loss := next((problem for problem in reading.problems if problem.loses), None):
        raise decks.BadDeck(loss)
    tidy = msgspec.structs.replace(draft, name=decks.deck_name(draft.name), cards=reading.cards)
    return msgspec.json.encode(tidy)


def _exported(saved: bytes) -> bytes:
    deck = msgspec.json.decode(saved, type=SavedDeck)
    return decks.export(deck.cards, deck.kind)


EXPORTS = {
    kind.__name__: kind for kind in (decks.Reading, SavedDeck, Shelf, Plan, ShelfCode, WorkCode)
}
"""The types that the web client is given."""

ROUTES = [
    Route("/api/read-deck", read, methods=["POST"]),
    Route("/api/decks", shelf),
    Route("/api/decks/{id}", show),
    Route("/api/decks/{id}", save, methods=["PUT"]),
    Route("/api/decks/{id}", delete, methods=["DELETE"]),
    Route("/api/decks/{id}/csv", export),
]
