"""Host a game night."""

import argparse
import errno
import os
import shutil
import socket
import stat
import sys
from pathlib import Path

import uvicorn

from ofrenda import speech
from ofrenda.cli import database, hosting, invitation, laptop, owner, tonight
from ofrenda.cli.usage import UsageError, whole_number
from ofrenda.server import running
from ofrenda.server.app import create_app
from ofrenda.server.config import Config
from ofrenda.server.hosting import pages, process
from ofrenda.server.hosting.addresses import lan_addresses
from ofrenda.server.hosting.tunnel import Tunnel
from ofrenda.server.rooms.registry import Registry
from ofrenda.store import Store, exclusively, is_postgres, open_store, settle

_EVERYWHERE = ("0.0.0.0", "::", "")
_INSTALL_CLOUDFLARED = {
    "win32": "run `winget install --id Cloudflare.cloudflared`, then open a new window",
    "darwin": "run `brew install cloudflared`, or see github.com/cloudflare/cloudflared/releases",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="0.0.0.0", metavar="H", help="address to listen on (default: all)")
    add("--port", type=whole_number(0, 65535), default=8000, metavar="P", help="(default 8000)")
    database.configure(parser)
    add("--new-room", action="store_true", help="offer a fresh room, and not last time's")
    add("--share", action="store_true", help="a link for guests elsewhere, through cloudflared")
    add("--no-browser", action="store_true", help="do not open the TV's page on this computer")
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
    cloudflared = _cloudflared(args, db) if args.share else None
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
    far_listener = running.bind("127.0.0.1", 0) if cloudflared else None
    tunnel = None
    if cloudflared and far_listener:
        local = f"{scheme}://127.0.0.1:{far_listener.getsockname()[1]}"
        tunnel = Tunnel(cloudflared, local, invitation.show_sharing)
    with exclusively(db):
        store = open_store(db)
        app = create_app(store, config, tunnel)
        server = running.web_server(app, certificate)
        with process.stopping_cleanly(server):
            code = _invite(store, config, db, args.new_room)
            if tunnel and code:
                tunnel.room = code
                invitation.show_sharing(tunnel.sharing)
            if code and not args.no_browser and laptop.has_screen():
                laptop.open_browser(f"{config.addresses[0]}#/{code}/tv")
            try:
                _serve(server, app.state.registry, listener, *filter(None, [far_listener]))
            finally:
                settle(db)


def _serve(server: uvicorn.Server, registry: Registry, *listeners: socket.socket) -> None:
    def has_guests_at_home() -> bool:
        rooms = [] if registry.config.public else list(registry.rooms.values())
        return any(live.room.here for live in rooms)

    process.allow_many_sockets()
    process.collect_garbage_seldom()
    with process.stopping_runaways(), laptop.staying_awake(has_guests_at_home):
        running.run(server, *listeners)


def _invite(store: Store, config: Config, db: str, afresh: bool) -> str | None:
    """Returns the code of the room that it offers."""

    async def invite() -> str | None:
        await store.set_setting(owner.ADDRESS, address := config.addresses[0])
        rooms = None if config.public else await tonight.rooms(store, config.keep_days, afresh)
        link = await owner.new_link(store, address) if _is_read_by_its_owner(config) else None
        invitation.show(config, rooms, link, database.shown(db))
        return rooms.tonight.code if rooms else None

    try:
        return database.consult(store, invite)
    except BaseException:
        database.consult(store, store.close)  # once it runs, the server does this
        raise


def _cloudflared(args: argparse.Namespace, db: str) -> str:
    if args.public_url or is_postgres(db):
        raise UsageError("--share is for one server at home, without --public-url or PostgreSQL")
    if program := shutil.which("cloudflared"):
        return program
    way = _INSTALL_CLOUDFLARED.get(sys.platform, "see https://pkg.cloudflare.com")
    raise UsageError(f"--share needs Cloudflare's free program cloudflared; to install it, {way}")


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
