"""A family's altar, portraits and keepsake over HTTP, for those whom its room has let in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import unquote

import anyio
import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda.engine import IllegalMove, Record
from ofrenda.family import (
    Family,
    FamilyCode,
    Visitor,
    changes,
    keepsake,
    limits,
    shelf,
)
from ofrenda.family.view import view
from ofrenda.locales import LanguageCode
from ofrenda.protocol import RoomCode
from ofrenda.room.records import Evening
from ofrenda.server.family import games, requests, uploads
from ofrenda.server.family.altars import Altars, new_id, noting
from ofrenda.server.family.visitors import family_of, visitor_of
from ofrenda.server.hosting.allowances import address_of
from ofrenda.server.http.answers import (
    Refused,
    download,
    json,
    key_from,
    registry_of,
    room_of_member,
)
from ofrenda.server.http.routes import allow_new_room
from ofrenda.server.http.workers import Workers
from ofrenda.server.rooms.registry import open_room
from ofrenda.store import Store
from ofrenda.store.families import Size
from ofrenda.store.records import SavedDeck

PICTURES = Workers(at_once=2, waiting=120, seconds=120)
KEEPSAKES = Workers(at_once=1, waiting=60, seconds=120)

_PICTURE_COST = 0.25
"""Of a heavy request, so that a whole altar's pictures can be sent in a minute."""


class _Options(Record, frozen=True):
    size: Size = "large"
    amend: bool = False
    language: LanguageCode | None = None


class Visit(NamedTuple):
    evening: Evening
    family: Family
    """In a room that has none yet, an empty one whose id is empty too."""
    visitor: Visitor


async def visit(request: Request) -> Visit:
    """To a stranger, the room in the request's path is as if it were not there."""
    evening = await room_of_member(request, request.path_params["code"])
    if evening is None:
        raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    family = await family_of(registry_of(request).store, evening)
    return Visit(evening, family, visitor_of(evening, key_from(request), family))


async def show(request: Request) -> Response:
    _, family, visitor = await visit(request)
    return json(view(family, visitor))


async def show_portrait(request: Request) -> Response:
    _, family, visitor = await visit(request)
    entry = family.entry(request.path_params["id"])
    if entry is None or not visitor.sees(entry):
        raise IllegalMove(FamilyCode.NOT_ON_ALTAR)
    families = registry_of(request).store.families
    picture = await families.picture(family.id, entry.life.picture or "", _options(request).size)
    if picture is None:
        raise IllegalMove(FamilyCode.NO_PICTURE)
    return Response(picture, headers={"Cache-Control": "no-store"}, media_type="image/jpeg")


async def put_portrait(request: Request) -> Response:
    evening, family, visitor = await visit(request)
    requests.check_open_house(evening, family, visitor)
    person, picture, amend = request.path_params["id"], new_id(), _options(request).amend
    if changes.editable(family, visitor, person).about:
        raise IllegalMove(FamilyCode.NOT_ON_ALTAR)
    quotas, address = registry_of(request).quotas, address_of(request.scope)
    quotas.heavy.spend(address, _PICTURE_COST)
    async with _upload(request, limits.PICTURE_MEGABYTES, FamilyCode.PICTURE_TOO_BIG) as file:
        made = await PICTURES.run(uploads.read_picture, file)
    quotas.uploads.spend(address, len(made.large) + len(made.small))
    _, family, visitor = await visit(request)  # a slow upload may outlast its sender's welcome
    altars: Altars = request.app.state.altars
    await altars.change(
        family.id,
        lambda family: changes.edit(family, visitor, person, picture=picture, amend=amend),
        {picture: made},
    )
    return json({"id": person})


async def save_keepsake(request: Request) -> Response:
    """Only the keeper's copy holds the decks, whose cards are a secret from the players."""
    evening, family, visitor = await visit(request)
    if not visitor.author.key:
        raise Refused(403, RoomCode.NOT_JOINED)
    registry, language = registry_of(request), _options(request).language or evening.language
    registry.quotas.heavy.spend(address_of(request.scope))
    store = registry.store
    played = await games.unrecorded(store, evening, family)
    family = noting(changes.record(family, *played), evening)
    decks = await _decks(store, evening, family, visitor.author.key) if visitor.is_keeper else ()
    whole = keepsake.Whole(family, await store.families.portraits(family), decks)
    page = await KEEPSAKES.run(keepsake.write, whole, language)
    return download(page, "text/html", f"{keepsake.title(family, language)}.html")


async def open_keepsake(request: Request) -> Response:
    """It is always a new family, so a file can neither change nor reach one that is here."""
    registry = registry_of(request)
    key = key_from(request) if "Authorization" in request.headers else None
    allow_new_room(request, _password(request))
    registry.quotas.heavy.spend(address_of(request.scope))
    async with _upload(request, limits.KEEPSAKE_MEGABYTES, FamilyCode.KEEPSAKE_TOO_BIG) as file:
        family, pictures, decks = await KEEPSAKES.run(uploads.read_keepsake, file, new_id())
    store = registry.store
    code = await open_room(store, registry.config.code_letters, family.id, key)
    await store.families.create(replace(family, keeper=key or "", rooms=(code,)), pictures)
    for deck in decks:
        await store.save_deck(
            shelf(family.id), SavedDeck(deck.id, deck.name, deck.kind, deck.cards)
        )
    return json({"code": code}, 201)


async def new_evening(request: Request) -> Response:
    _, family, visitor = await visit(request)
    # A room of their own would let a passing host keep the family, out of its keeper's sight.
    if not (visitor.is_keeper if family.id else visitor.is_host):
        raise IllegalMove(RoomCode.HOST_ONLY)
    allow_new_room(request, _password(request))
    registry, key = registry_of(request), key_from(request)
    code = await open_room(registry.store, registry.config.code_letters, family.id or None, key)
    await registry.store.families.change(family.id, lambda f: replace(f, rooms=(*f.rooms, code)))
    return json({"code": code}, 201)


async def _decks(
    store: Store, evening: Evening, family: Family, key: str
) -> tuple[keepsake.Deck, ...]:
    """The family's own, and those that its keeper has on the table tonight."""
    owners = {listed.id: listed.owner for listed in await store.decks(shelf(family.id))}
    owners |= {chosen.id: key for chosen in evening.decks if chosen.owner == key}
    return tuple(
        [
            keepsake.Deck(deck.id, deck.name, deck.kind, deck.cards)
            for deck_id, owner in [*owners.items()][: limits.MOST_DECKS]
            if (
                deck := await store.deck(owner, deck_id)
                or await store.deck(shelf(family.id), deck_id)
            )
        ]
    )


def _options(request: Request) -> _Options:
    return msgspec.convert(dict(request.query_params), _Options, strict=False)


def _password(request: Request) -> str:
    return unquote(request.headers.get("Ofrenda-Password", ""))


@asynccontextmanager
async def _upload(request: Request, megabytes: int, code: FamilyCode) -> AsyncIterator[Path]:
    """In a file, so that a roomful of photographs is not held in memory while they wait."""
    most, too_big = megabytes * 2**20, Refused(413, code, most=megabytes)
    if int(request.headers.get("Content-Length", 0)) > most:
        raise too_big
    with TemporaryDirectory(prefix="ofrenda-") as folder:
        path, size = Path(folder, "upload"), 0
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in request.stream():
                if (size := size + len(chunk)) > most:
                    raise too_big
                await file.write(chunk)
        yield path


ROUTES = [
    Route("/api/rooms/{code}/family", show),
    Route("/api/rooms/{code}/portraits/{id}", show_portrait),
    Route("/api/rooms/{code}/portraits/{id}", put_portrait, methods=["PUT"]),
    Route("/api/rooms/{code}/keepsake", save_keepsake),
    Route("/api/rooms/{code}/evenings", new_evening, methods=["POST"]),
    Route("/api/keepsakes", open_keepsake, methods=["POST"]),
]
