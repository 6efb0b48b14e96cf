"""Host a game night."""

import argparse
import asyncio
import errno
import os
import socket
import time
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from ofrenda import speech
from ofrenda.cli import hosting, invitation
from ofrenda.cli.usage import UsageError, whole_number
from ofrenda.server import pages, running
from ofrenda.server.addresses import lan_addresses
from ofrenda.server.app import create_app
from ofrenda.server.config import Config
from ofrenda.server.hall import open_room
from ofrenda.server.hosting import process
from ofrenda.store import Store, StoreError, is_postgres, open_store

_EVERYWHERE = ("0.0.0.0", "::", "")
_HANDOVER_SECONDS = 2
_SAME_EVENING = 6 * 60 * 60


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="0.0.0.0", metavar="H", help="address to listen on (default: all)")
    add("--port", type=whole_number(0, 65535), default=8000, metavar="P", help="(default 8000)")
    add_database(parser)
    add("--https", action="store_true", help="with a certificate made here; microphones need it")
    add("--listen", action="store_true", help="referee spoken words through guests' microphones")
    add("--listen-model", metavar="NAME|FOLDER", help="a Whisper model (default: small)")
    hosting.configure(parser)


def add_database(parser: argparse.ArgumentParser) -> None:
    help_text = (
        "SQLite file or postgresql://… (default: $OFRENDA_DB, or a file in your data folder)"
    )
    parser.add_argument("--db", metavar="FILE|URL", help=help_text)


def database(args: argparse.Namespace) -> str:
    return args.db or os.environ.get("OFRENDA_DB") or str(_data_folder() / "ofrenda.db")


def run(args: argparse.Namespace) -> None:
    db = database(args)
    if not pages.is_built():
        raise UsageError("the web client is not built; start with scripts/run")
    if args.https and is_postgres(db):
        raise UsageError("--https is for one server at home; with PostgreSQL, let a proxy do TLS")
    hosting.start_logging(args)
    listener = _listen(args.host, args.port)
    hosts = (lan_addresses() or ["127.0.0.1"]) if args.host in _EVERYWHERE else [args.host]
    scheme, port = "https" if args.https else "http", listener.getsockname()[1]
    own = tuple(f"{scheme}://{f'[{h}]' if ':' in h else h}:{port}/" for h in hosts)
    certificate = _certificate(hosts) if args.https else None
    config = Config(
        addresses=(args.public_url,) if args.public_url else own,
        peer_url=args.peer_url or own[0],
        certificate=certificate[0] if certificate else None,
        speech_model=_speech_model(args),
        **hosting.settings(args),
    )
    with nullcontext() if "://" in db else _claimed(db):
        _serve(db, config, listener, certificate, opens_a_room=not args.public_url)


def _serve(
    db: str,
    config: Config,
    listener: socket.socket,
    certificate: tuple[Path, Path] | None,
    opens_a_room: bool,
) -> None:
    try:
        store = open_store(db)
        code = asyncio.run(_tonights_room(store)) if opens_a_room else None
    except StoreError as error:
        raise UsageError(str(error)) from error
    server = running.web_server(create_app(store, config), certificate)
    invitation.show(config, code, "PostgreSQL" if is_postgres(db) else db)
    process.allow_many_sockets()
    process.collect_garbage_seldom()
    with process.stopping_runaways():
        running.run(server, listener)


def _claimed(file: str) -> AbstractContextManager[object]:
    """Two servers on one file would each run the same rooms. The lock ends with the process."""
    try:
        return FileLock(f"{Path(file).expanduser().resolve()}.lock").acquire(_HANDOVER_SECONDS)
    except Timeout as error:
        hint = "use that one, or add --db FILE"
        raise UsageError(f"another Ofrenda is serving {file}; {hint}") from error
    except OSError as error:
        raise UsageError(f"cannot open {file}: {error.strerror}") from error


def _data_folder() -> Path:
    return user_data_path("ofrenda", appauthor=False)


def _certificate(hosts: list[str]) -> tuple[Path, Path]:
    from ofrenda.server.certificate import certificate  # slow to import, and seldom needed

    try:
        return certificate(_data_folder() / "https", hosts)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot make a certificate: {error}") from error


def _speech_model(args: argparse.Namespace) -> Path | None:
    if not (args.listen or args.listen_model):
        return None
    try:
        return speech.prepare(args.listen_model or speech.DEFAULT_MODEL)
    except speech.SetupError as error:
        raise UsageError(str(error)) from error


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
