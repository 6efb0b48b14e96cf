"""All the server's rooms, families and decks, for whoever has the terminal's secret."""

import hashlib
from collections import defaultdict
from typing import Annotated

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda.engine import DeckKind, IllegalMove, Record
from ofrenda.protocol import RoomCode
from ofrenda.server.http.answers import Refused, body_of, json, key_from, registry_of
from ofrenda.server.http.decks import MAX_DECKS, ShelfCode
from ofrenda.server.rooms.registry import open_room
from ofrenda.store import Store, directory
from ofrenda.store.directory import RoomSummary
from ofrenda.store.interface import DeckSummary
from ofrenda.store.records import SavedDeck

_ROOMS_AT_A_TIME = 30
_LONGEST_FORM = 64 * 1024


class Rooms(Record, frozen=True):
    rooms: list[RoomSummary]
    more: bool


class DeckKey(Record, frozen=True):
    owner: str
    id: str


class KeptDeck(Record, frozen=True):
    key: DeckKey
    name: str
    kind: DeckKind
    size: int
    here: bool
    """The browser that asks has it."""


class KeptFamily(Record, frozen=True):
    id: str
    name: str
    people: int
    touched: float


class Belongings(Record, frozen=True):
    decks: list[KeptDeck]
    families: list[KeptFamily]


async def rooms(request: Request) -> Response:
    store = await _owners_store(request)
    skip = request.query_params.get("skip", "0")
    skipped = msgspec.convert(skip, Annotated[int, msgspec.Meta(ge=0, le=2**31)], strict=False)
    found = await directory.rooms(store, _ROOMS_AT_A_TIME + 1, skipped)
    return json(Rooms(found[:_ROOMS_AT_A_TIME], len(found) > _ROOMS_AT_A_TIME))


async def belongings(request: Request) -> Response:
    store = await _owners_store(request)
    families = [
        KeptFamily(f.id, f.name, f.people, f.touched) for f in await store.families.listing()
    ]
    return json(Belongings(await _decks(store, key_from(request)), families))


async def bring_decks(request: Request) -> Response:
    """Copies them, since their maker may be a guest who still has them. All fit, or none is."""
    store, key = await _owners_store(request), key_from(request)
    wanted = msgspec.json.decode(await body_of(request, _LONGEST_FORM), type=list[DeckKey])
    shelf = {deck.id: await store.deck(key, deck.id) for deck in await store.decks(key)}
    copies = []
    for each in wanted:
        if (deck := await store.deck(each.owner, each.id)) is None:
            raise IllegalMove(RoomCode.NO_SUCH_DECK)
        if not any(mine and _is_same(mine, deck) for mine in shelf.values()):
            while deck.id in shelf:  # the same deck, edited since
                deck = replace(deck, id=hashlib.sha256(deck.id.encode()).hexdigest()[:16])
            shelf[deck.id] = deck
            copies.append(deck)
        if len(shelf) > MAX_DECKS and copies:
            raise Refused(409, ShelfCode.TOO_MANY_DECKS, most=MAX_DECKS)
    for deck in copies:
        await store.save_deck(key, deck)
    return json({"brought": len(copies)})


async def keep_family(request: Request) -> Response:
    store = await _owners_store(request)
    await store.families.hand_over(request.path_params["id"], key_from(request))
    return json({"ok": True})


async def new_evening(request: Request) -> Response:
    store, key, family = await _owners_store(request), key_from(request), request.path_params["id"]
    if await store.families.load(family) is None:
        raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    await store.families.hand_over(family, key)
    letters = registry_of(request).config.code_letters
    return json({"code": await open_room(store, letters, family, host=key)}, 201)


async def _owners_store(request: Request) -> Store:
    """The secret is too long to guess, so tries are not counted, and cannot lock its owner out."""
    store = registry_of(request).store
    if not await store.is_owner(request.headers.get("Ofrenda-Owner", "")):
        raise IllegalMove(RoomCode.WRONG_PASSWORD)
    return store


async def _decks(store: Store, key: str) -> list[KeptDeck]:
    """The latest first. Copies that are still alike count as one."""
    lookalikes: dict[tuple[object, ...], list[DeckSummary]] = defaultdict(list)
    for deck in reversed(await store.decks(None)):
        lookalikes[deck.name, deck.kind, deck.size].append(deck)
    kept = []
    for decks in lookalikes.values():
        for copies in await _by_cards(store, decks):
            first, here = copies[0], any(copy.owner == key for copy in copies)
            where = DeckKey(first.owner, first.id)
            kept.append(KeptDeck(where, first.name, first.kind, first.size, here))
    return kept


async def _by_cards(store: Store, decks: list[DeckSummary]) -> list[list[DeckSummary]]:
    if len(decks) == 1:
        return [decks]
    groups: dict[object, list[DeckSummary]] = defaultdict(list)
    for summary in decks:
        if deck := await store.deck(summary.owner, summary.id):
            groups[deck.cards].append(summary)
    return list(groups.values())


def _is_same(one: SavedDeck, other: SavedDeck) -> bool:
    return replace(one, id=other.id) == other


EXPORTS = {kind.__name__: kind for kind in (Rooms, Belongings)}
"""The types that the web client is given."""

ROUTES = [
    Route("/api/owner", belongings),
    Route("/api/owner/rooms", rooms),
    Route("/api/owner/decks", bring_decks, methods=["POST"]),
    Route("/api/owner/families/{id}/keeper", keep_family, methods=["PUT"]),
    Route("/api/owner/families/{id}/rooms", new_evening, methods=["POST"]),
]
