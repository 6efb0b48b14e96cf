"""Host a game night."""

import argparse
import errno
import os
import socket
import stat
import sys
from pathlib import Path

from ofrenda import speech
from ofrenda.cli import database, hosting, invitation, owner, tonight
from ofrenda.cli.usage import UsageError, whole_number
from ofrenda.server import running
from ofrenda.server.app import create_app
from ofrenda.server.config import Config
from ofrenda.server.hosting import pages, process
from ofrenda.server.hosting.addresses import lan_addresses
from ofrenda.store import Store, exclusively, is_postgres, open_store, settle

_EVERYWHERE = ("0.0.0.0", "::", "")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="0.0.0.0", metavar="H", help="address to listen on (default: all)")
    add("--port", type=whole_number(0, 65535), default=8000, metavar="P", help="(default 8000)")
    database.configure(parser)
    add("--new-room", action="store_true", help="offer a fresh room, and not last time's")
    add("--https", action="store_true", help="with a certificate made here; microphones need it")
    add("--listen", action="store_true", help="referee spoken words through guests' microphones")
    add("--listen-model", metavar="NAME|FOLDER", help="a Whisper model (default: small)")
    hosting.configure(parser)


def run(args: argparse.Namespace) -> None:
    db = database.address(args)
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
    with exclusively(db):
        store = open_store(db)
        server = running.web_server(create_app(store, config), certificate)
        with process.stopping_cleanly(server):
            try:
                database.consult(store, lambda: _invite(store, config, db, args.new_room))
            except BaseException:
                database.consult(store, store.close)  # once it runs, the server does this
                raise
            try:
                process.allow_many_sockets()
                process.collect_garbage_seldom()
                with process.stopping_runaways():
                    running.run(server, listener)
            finally:
                settle(db)


async def _invite(store: Store, config: Config, db: str, afresh: bool) -> None:
    await store.set_setting(owner.ADDRESS, address := config.addresses[0])
    rooms = None if config.public else await tonight.rooms(store, config.keep_days, afresh)
    link = await owner.new_link(store, address) if _is_read_by_its_owner(config) else None
    invitation.show(config, rooms, link, database.shown(db))


def _is_read_by_its_owner(config: Config) -> bool:
    """A service's output is kept in a log, which is no place for a secret."""
    try:
        is_piped = stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False
    return sys.stdout.isatty() or (is_piped and not config.public)


def _certificate(hosts: list[str]) -> tuple[Path, Path]:
    from ofrenda.server.hosting.certificate import certificate  # slow to import, and seldom needed

    try:
        return certificate(database.data_folder() / "https", hosts)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot make a certificate: {error}") from error


def _speech_model(args: argparse.Namespace) -> Path | None:
    if not (args.listen or args.listen_model):
        return None
    try:
        return speech.prepare(args.listen_model or speech.DEFAULT_MODEL)
    except speech.SetupError as error:
        raise UsageError(str(error)) from error


def _listen(host: str, port: int) -> socket.socket:
    try:
        return running.bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            hint = f"stop the program that uses it, or add --port {port % 65535 + 1}"
            raise UsageError(f"port {port} is taken; {hint}") from error
        raise UsageError(f"cannot listen on {host} port {port}: {error.strerror}") from error
