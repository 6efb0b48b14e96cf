"""A server on the family's own computer, whatever its system."""

import asyncio
import io
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import PurePosixPath, PureWindowsPath

import pytest
import segno
from rich.console import Console

from ofrenda.cli import invitation, laptop
from ofrenda.client import create_room
from ofrenda.server.hosting.addresses import likeliest_first
from ofrenda.server.windows import first_who_stays
from ofrenda.store import sqlite_file
from tests.harness import ROOT, eventually
from tests.hosting.callers import call
from tests.store.samples import sql


@pytest.mark.parametrize("vpn", ["nordlynx", "NordLynx Tunnel", "CloudflareWARP", "acme0"])
@pytest.mark.parametrize("wire", ["eth0", "enp3s0", "Realtek PCIe GbE Family Controller"])
def test_a_wire_beats_a_vpn_of_any_name(vpn, wire):
    assert likeliest_first([(vpn, "10.5.0.2"), (wire, "10.0.0.7")])[0] == "10.0.0.7"


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\fotos\ofrenda.db"), "file:////nas/fotos/ofrenda.db"),
        (PureWindowsPath(r"C:\Toño #1\ofrenda.db"), "file:///C:/To%C3%B1o%20%231/ofrenda.db"),
        (PurePosixPath("/home/ana/50%?.db"), "file:///home/ana/50%25%3F.db"),
    ],
)
def test_a_network_path_is_a_path_to_sqlite_and_no_host(path, uri):
    assert sqlite_file.uri(path) == uri


def test_a_console_that_is_not_utf_8_still_shows_the_qr_code():
    def shown(encoding):
        console = Console(file=(out := io.TextIOWrapper(io.BytesIO(), encoding)), width=200)
        invitation._show_qr(console, "http://casa/")
        return out.buffer.getvalue().decode(encoding)

    assert shown("cp437") == shown("cp850") == shown("utf-8")
    drawn = [[block != "#" for block in line[2::2]] for line in shown("cp1252").splitlines()[:-1]]
    assert drawn == [
        [*map(bool, row)] for row in segno.make_qr("http://casa/").matrix_iter(border=2)
    ]


async def test_a_caller_who_hangs_up_early_does_not_end_the_listening():
    gone = OSError("The specified network name is no longer available")
    gone.winerror = 64
    callers = [gone, ConnectionResetError(), "Ana", OSError("the socket was closed")]

    async def accept():
        if isinstance(caller := callers.pop(0), OSError):
            raise caller
        return caller

    with socket.socket() as listener:
        assert await first_who_stays(accept, listener) == "Ana"
    with pytest.raises(OSError, match="closed"):
        await first_who_stays(accept, listener)


async def test_the_computer_stays_awake_only_while_guests_are_there(monkeypatch):
    awake, guests = [], []

    @contextmanager
    def presenting(on_fail):
        awake.append(True)
        yield
        awake.append(False)

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    monkeypatch.setattr(laptop, "_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(laptop, "_LINGER_SECONDS", 0.03)
    with laptop.staying_awake(lambda: bool(guests)):
        await asyncio.sleep(0.05)
        assert awake == []
        guests.append("Ana")
        await eventually(lambda: awake)
        guests.clear()
        await eventually(lambda: awake == [True, False])


@pytest.mark.parametrize(
    ("system", "env", "is_terminal", "opens"),
    [
        ("linux", {}, True, False),
        ("linux", {"WAYLAND_DISPLAY": "wayland-0"}, True, True),
        ("darwin", {}, True, True),
        ("darwin", {"SSH_CONNECTION": "10.0.0.2"}, True, False),
        ("win32", {}, False, False),
    ],
)
def test_a_browser_opens_only_for_someone_at_the_screen(
    system, env, is_terminal, opens, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", env)
        patch.setattr(sys, "platform", system)
        patch.setattr(sys.stdout, "isatty", lambda: is_terminal)
        assert laptop.has_screen() == opens


async def test_with_one_party_at_home_the_tv_needs_no_code(server, party, serve):
    async def sent_to(server, **headers):
        return (await call(server, "GET", "/tv", **headers)).headers["Location"]

    sql(
        server.db,
        f"INSERT INTO settings VALUES ('offered', '{(code := await create_room(server.url))}')",
    )
    assert await sent_to(server) == f"./#/{code}/tv"
    table = await party(1, server)
    assert await sent_to(server) == f"./#/{table.code}/tv"
    assert await sent_to(server, X_Forwarded_For="8.8.8.8") == "./"
    await table.host.request("configure", hide_code=True)
    assert await sent_to(server) == "./"
    await table.host.request("configure", hide_code=False)
    await table.host.request("remember", name="Tía Chela")
    assert await sent_to(server) == "./"
    await table.close()
    sql(server.db, f"UPDATE settings SET value = '{table.code}' WHERE name = 'offered'")
    assert await sent_to(server) == "./"
    for _ in range(2):
        await party(1, server)
    assert await sent_to(server) == "./"
    assert await sent_to((await party(1, public=True, code_letters=6)).server) == "./"


def test_the_file_for_a_mac_says_how_to_get_python(tmp_path):
    for name in ("python3", *(f"python3.{minor}" for minor in range(11, 16)), "open"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1")
        (tmp_path / name).chmod(0o700)
    env = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    ended = subprocess.run(
        [ROOT / "Start Ofrenda.command"], env=env, capture_output=True, text=True
    )
    assert ended.returncode == 1 and "python.org/downloads" in ended.stdout
