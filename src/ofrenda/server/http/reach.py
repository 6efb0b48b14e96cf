"""How phones, a TV and far guests find their way to this server."""

import platform
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ofrenda.engine import IllegalMove, Record
from ofrenda.protocol import RoomCode
from ofrenda.room.records import Evening
from ofrenda.server.hosting.tunnel import Sharing
from ofrenda.server.http.answers import is_on_the_network, json, key_from, registry_of
from ofrenda.server.rooms.registry import Registry
from ofrenda.store import directory


class Home(Record, frozen=True):
    """For a screen on the same network as a family's server."""

    system: str | None
    """Windows, Darwin or Linux, if the screen is the server's own. Its firewall is then untried."""


async def home(request: Request) -> Response:
    if not _is_at_home(request):
        raise IllegalMove(RoomCode.AT_HOME_ONLY)
    own = {urlsplit(address).hostname for address in registry_of(request).config.addresses}
    host = request.scope["client"][0]
    return json(Home(platform.system() if host in own or ip_address(host).is_loopback else None))


async def tv(request: Request) -> Response:
    """A remote control types slowly, so at home with one party the TV needs no code."""
    evening = await _the_one_party(registry_of(request)) if _is_at_home(request) else None
    code = evening and evening.code
    top = "../" if request.scope["path"].endswith("/") else "./"
    return RedirectResponse(f"{top}#/{code}/tv" if code else top)


async def sharing(request: Request) -> Response:
    """For the host, who gives the link out."""
    tunnel, code = request.app.state.tunnel, request.path_params["code"]
    if tunnel is None or tunnel.room != code:
        return json(Sharing("off"))
    evening = await registry_of(request).look_up(code)
    if not (evening and evening.is_host(key_from(request))):
        raise IllegalMove(RoomCode.HOST_ONLY)
    return json(tunnel.sharing)


async def _the_one_party(registry: Registry) -> Evening | None:
    """Anyone on the network may ask, so never a family's room, nor a used one that is empty."""
    parties = [live.room.evening for live in registry.rooms.values() if live.room.here]
    if not parties and (offered := await registry.store.setting(directory.OFFERED)):
        evening = await registry.look_up(offered)
        parties = [evening] if evening and evening.next_guest == 1 else []
    if len(parties) != 1 or parties[0].family or parties[0].hide_code:
        return None
    return parties[0]


def _is_at_home(request: Request) -> bool:
    return is_on_the_network(request) and not registry_of(request).config.public


EXPORTS = {kind.__name__: kind for kind in (Home, Sharing)}
"""The types that the web client is given."""

ROUTES = [
    *(Route(path, tv) for path in ("/tv", "/tv/", "/TV", "/Tv")),
    Route("/api/home", home),
    Route("/api/rooms/{code}/sharing", sharing),
]
