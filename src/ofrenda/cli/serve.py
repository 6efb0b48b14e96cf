"""Host a game night."""

import argparse
import asyncio
import errno
import logging
import socket
import time
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from ofrenda.cli import invitation
from ofrenda.cli.usage import UsageError, whole_number
from ofrenda.server import pages, running
from ofrenda.server.addresses import lan_addresses
from ofrenda.server.app import create_app
from ofrenda.server.config import Config
from ofrenda.server.hall import open_room
from ofrenda.store import SqliteStore, Store, StoreError

_EVERYWHERE = ("0.0.0.0", "::", "")
_SAME_EVENING = 6 * 60 * 60


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="0.0.0.0", metavar="H", help="address to listen on (default: all)")
    add("--port", type=whole_number(0, 65535), default=8000, metavar="P", help="(default 8000)")
    add("--db", metavar="FILE", help="SQLite file (default: in your data folder)")
    add("--public-url", type=_url, metavar="URL", help="where guests reach it, behind a proxy")
    add("--https", action="store_true", help="with a certificate made here; microphones need it")


def run(args: argparse.Namespace) -> None:
    if not pages.is_built():
        raise UsageError("the web client is not built; start with scripts/run")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    listener = _listen(args.host, args.port)
    port = listener.getsockname()[1]
    hosts = (lan_addresses() or ["127.0.0.1"]) if args.host in _EVERYWHERE else [args.host]
    scheme = "https" if args.https else "http"
    addresses = tuple(f"{scheme}://{f'[{h}]' if ':' in h else h}:{port}/" for h in hosts)
    config = Config(addresses=(args.public_url,) if args.public_url else addresses)
    db = Path(args.db).expanduser() if args.db else _data_folder() / "ofrenda.db"
    certificate = _certificate(hosts) if args.https else None
    try:
        store = SqliteStore(db)
        code = None if args.public_url else asyncio.run(_tonights_room(store))
    except StoreError as error:
        raise UsageError(str(error)) from error
    invitation.show(config.addresses, code, str(db))
    running.run(running.web_server(create_app(store, config), certificate), listener)


def _data_folder() -> Path:
    return user_data_path("ofrenda", appauthor=False)


def _certificate(hosts: list[str]) -> tuple[Path, Path]:
    from ofrenda.server.certificate import certificate  # slow to import, and seldom needed

    try:
        return certificate(_data_folder() / "https", hosts)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot make a certificate: {error}") from error


async def _tonights_room(store: Store) -> str:
    """After a restart, the QR code still leads to the room that everyone is in."""
    return await store.latest_room(time.time() - _SAME_EVENING) or await open_room(store)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return running.bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            hint = f"stop the program that uses it, or add --port {port % 65535 + 1}"
            raise UsageError(f"port {port} is taken; {hint}") from error
        raise UsageError(f"cannot listen on {host} port {port}: {error.strerror}") from error


def _url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"expected an http or https address, not {text!r}")
    return text.rstrip("/") + "/"
