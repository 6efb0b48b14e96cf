"""Print and play over HTTP."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda import printing
from ofrenda.catalog import GAMES
from ofrenda.engine import Game, IllegalMove, OwnDeck, Record
from ofrenda.family import Altar, cards
from ofrenda.locales import LanguageCode
from ofrenda.printing import NoSuchPart, Order, Paper
from ofrenda.protocol import RoomCode
from ofrenda.protocol.requests import Id
from ofrenda.room.records import Evening
from ofrenda.server.hosting.allowances import address_of
from ofrenda.server.http.answers import (
    Refused,
    download,
    json,
    key_from,
    registry_of,
    room_of_member,
)
from ofrenda.server.http.decks import READERS, ShelfCode
from ofrenda.server.http.workers import Workers, while_wanted
from ofrenda.server.rooms.shelves import shelves_of

T = TypeVar("T")

PRINTERS = Workers(at_once=1, waiting=4, seconds=120)

_PLAN_COST = 0.25
"""Of a heavy request, since the lobby asks again after every choice."""


class Query(Record, frozen=True, forbid_unknown_fields=True):
    language: LanguageCode = "en"
    paper: Paper = "a4"
    deck: Id | None = None
    mixed: bool = False
    options: str = "{}"
    """The game's options, as JSON."""
    only: str = ""
    room: str | None = None
    """Brings that room's deck and its family's dead within reach."""


async def kits(request: Request) -> Response:
    return json({"games": list(filter(printing.has_kit, GAMES))})


async def plan(request: Request) -> Response:
    registry_of(request).quotas.heavy.spend(address_of(request.scope), _PLAN_COST)
    order = await _order(request, with_pictures=False)
    return json(await _work(request, READERS, printing.plan, order))


async def print_game(request: Request) -> Response:
    order = await _order(request, with_pictures=True)
    pdf = await _work(request, PRINTERS, printing.make_pdf, order)
    return download(pdf, "application/pdf", f"{order.game}-{order.language}.pdf")


async def print_altar(request: Request) -> Response:
    registry_of(request).quotas.heavy.spend(address_of(request.scope))
    query, evening = _query(request), await room_of_member(request, request.path_params["code"])
    if evening is None:
        raise IllegalMove(RoomCode.NO_SUCH_ROOM)
    altar = await _altar(request, evening, with_pictures=True)
    if not altar.people:
        raise Refused(404, ShelfCode.EMPTY_ALTAR)
    job = PRINTERS.run(printing.altar_pdf, altar, query.language, query.paper)
    return download(await while_wanted(request, job), "application/pdf", "ofrenda.pdf")


async def _work(request: Request, workers: Workers, job: Callable[[Order], T], order: Order) -> T:
    try:
        return await while_wanted(request, workers.run(job, order))
    except NoSuchPart as error:
        part, parts = error.args
        raise Refused(404, ShelfCode.NO_SUCH_PART, text=part[:40], parts=parts) from error


def _query(request: Request) -> Query:
    return msgspec.convert(dict(request.query_params), Query, strict=False)


async def _order(request: Request, *, with_pictures: bool) -> Order:
    game, query = GAMES.get(request.path_params["game"]), _query(request)
    if game is None:
        raise IllegalMove(RoomCode.NO_SUCH_GAME)
    if not printing.has_kit(game.id):
        raise Refused(404, ShelfCode.NO_PRINT_KIT)
    options = msgspec.json.decode(query.options, type=game.options)
    if getattr(options, "tuning", None):
        raise IllegalMove(RoomCode.BAD_OPTIONS, reason="tuning is for the simulator")
    evening = await room_of_member(request, query.room) if query.room else None
    deck = await _deck(request, evening, game, query.deck, query.mixed) if query.deck else None
    order = Order(game.id, options, query.language, query.paper, deck)
    if evening and printing.takes_family(game):
        altar = await _altar(request, evening, with_pictures=with_pictures)
        order = order._replace(remembered=altar.people)
    return order._replace(only=tuple(filter(None, query.only.split(","))))


async def _deck(
    request: Request, evening: Evening | None, game: Game, deck_id: str, mixed: bool
) -> OwnDeck:
    store, key = registry_of(request).store, key_from(request)
    for owner in (key, *_lenders(request, evening, deck_id)):
        saved = await (await shelves_of(store, evening, owner)).deck(deck_id)
        if saved and game.deck and saved.kind == game.deck.kind:
            return OwnDeck(saved.cards, mixed)
    raise IllegalMove(RoomCode.NO_SUCH_DECK)


def _lenders(request: Request, evening: Evening | None, deck_id: str) -> list[str]:
    """Guests may print a deck that is on their table, for as long as its owner is there."""
    live = registry_of(request).rooms.get(evening.code) if evening else None
    if live is None or live.room.evening.guest_with(key_from(request)) is None:
        return []
    owners = [choice.owner for choice in live.room.evening.decks if choice.id == deck_id]
    return [screen.key for screen in live.room.screens.values() if screen.key in owners]


async def _altar(request: Request, evening: Evening, *, with_pictures: bool) -> Altar:
    families = registry_of(request).store.families
    stored = await families.load(evening.family) if evening.family else None
    if stored is None:
        return Altar("", ())
    portraits = await families.portraits(stored.family) if with_pictures else {}
    return cards.altar(stored.family, {name: each.large for name, each in portraits.items()})


ROUTES = [
    Route("/api/kits", kits),
    Route("/api/kits/{game}", plan),
    Route("/api/print/{game}", print_game),
    Route("/api/rooms/{code}/altar.pdf", print_altar),
]
