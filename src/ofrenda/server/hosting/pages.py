"""The built web client."""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from ofrenda.protocol import CODE

STATIC = Path(__file__).parent.with_name("static")
_TYPED_CODE = re.compile(rf"/({CODE})(/tv)?[/.,;:!)\]]*", re.IGNORECASE)
"""A room's address as people type it, with no #."""

# Windows takes these from its registry, where other programs often leave wrong ones.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


def is_built() -> bool:
    return (STATIC / "index.html").is_file()


@cache
def build() -> str:
    """The page names its scripts by their hashes, so it changes whenever any of them does."""
    page = (STATIC / "index.html").read_bytes() if is_built() else b""
    return hashlib.sha256(page).hexdigest()[:12]


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, html=True, check_dir=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if typed := _TYPED_CODE.fullmatch(scope["path"]):
            return RedirectResponse(_as_link(typed))
        response = await super().get_response(path, scope)
        hashed = path.startswith("assets")
        if hashed and isinstance(response, FileResponse) and _takes_gzip(scope, path):
            content = await asyncio.to_thread(_gzipped, Path(response.path))
            headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
            response = Response(content, headers=headers, media_type=response.media_type)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if hashed else "no-store"
        return response


def _as_link(typed: re.Match[str]) -> str:
    """Relative, since the server may be under a sub-path."""
    up = "../" * (typed[0].count("/") - 1) or "./"
    return f"{up}#/{typed[1].upper()}{'/tv' if typed[2] else ''}"


def _takes_gzip(scope: Scope, path: str) -> bool:
    accepted = Headers(scope=scope).get("accept-encoding", "")
    return "gzip" in accepted and path.endswith((".js", ".css"))


@cache
def _gzipped(asset: Path) -> bytes:
    """Once, and not for each of a thousand phones. An asset is named by its content."""
    return gzip.compress(asset.read_bytes())
