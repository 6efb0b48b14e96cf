"""Print and play over HTTP."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ofrenda.catalog import GAMES
from ofrenda.engine import OwnDeck, Record
from ofrenda.locales import LanguageCode
from ofrenda.printing import Paper, make_pdf
from ofrenda.protocol import RoomCode
from ofrenda.server.http.answers import Refused, download
from ofrenda.server.http.decks import own_deck, refusing
from ofrenda.server.http.workers import Workers

PRINTERS = Workers(at_once=1, waiting=4, seconds=120)


class Query(Record, frozen=True, forbid_unknown_fields=True):
    language: LanguageCode = "en"
    paper: Paper = "a4"
    deck: str | None = None
    mixed: bool = False
    options: str = "{}"
    """The game's options, as JSON."""


@refusing
async def print_game(request: Request) -> Response:
    game = GAMES.get(request.path_params["game"])
    if game is None:
        raise Refused(404, RoomCode.NO_SUCH_GAME)
    query = msgspec.convert(dict(request.query_params), Query, strict=False)
    options = msgspec.json.decode(query.options, type=game.options)
    if getattr(options, "tuning", None):
        raise Refused(400, RoomCode.BAD_OPTIONS, reason="tuning is for the simulator")
    deck = None
    if query.deck is not None:
        saved = await own_deck(request, query.deck)
        if not game.deck or saved.kind != game.deck.kind:
            raise Refused(404, RoomCode.NO_SUCH_DECK)
        deck = OwnDeck(saved.cards, query.mixed)
    pdf = await PRINTERS.run(make_pdf, game.id, query.language, query.paper, deck, options)
    return download(pdf, "application/pdf", f"{game.id}-{query.language}.pdf")


ROUTES = [Route("/api/print/{game}", print_game)]
