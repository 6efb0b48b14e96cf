"""`--share`, through a stand-in for cloudflared."""

import asyncio
import http.client
import json
import os
import signal
import ssl
import subprocess
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from ofrenda.cli import main
from ofrenda.client import create_room
from ofrenda.server.hosting import tunnel
from ofrenda.store import open_store
from tests.harness import PATIENCE, eventually
from tests.hosting import cloudflared
from tests.hosting.callers import call, greet, hear
from tests.party import Party
from tests.store.samples import sql
from tools import servers

TLS = ssl.create_default_context()
TLS.check_hostname, TLS.verify_mode = False, ssl.CERT_NONE


@pytest.fixture(scope="module")
async def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    env, db = cloudflared.install(folder, "127.0.0.1"), folder / "ofrenda.db"
    flags = ["--share", "--limit=requests-a-minute=60", "--limit=onlookers=3"]
    async with servers.ofrenda(db, *flags, env=env, stdout=subprocess.PIPE) as server:
        while b"whom the host lets in" not in (line := server.process.stdout.readline()):
            assert line
        link = urlsplit(line.split()[-1].decode())
        party = Party(server, link.fragment[1:])
        await party.arrive()
        yield SimpleNamespace(server=server, db=db, link=link, party=party, code=party.code)
        await party.close()


def dial(shared, path="ws"):
    return connect(f"wss://{shared.link.netloc}{shared.link.path}{path}", ssl=TLS, proxy=None)


async def fetch(shared, path, method="GET", token="", top=None):
    def ask():
        link = http.client.HTTPSConnection(shared.link.netloc, context=TLS, timeout=PATIENCE)
        link.request(method, (top or shared.link.path) + path, None, {"Authorization": token})
        status = link.getresponse().status
        link.close()
        return status

    return await asyncio.to_thread(ask)


async def ask(socket, **request):
    await socket.send(json.dumps({"id": os.urandom(4).hex(), **request}))
    return (await hear(socket, "ok", "error")).get("code", "ok")


async def let_in(shared, socket, name):
    host, token = shared.party.host, name * 32
    await greet(socket, shared.code, token)
    assert await ask(socket, type="knock", name=name) == "ok"
    await host.until(lambda: host.room.claims)
    await host.request("admit", claim=host.room.claims[0].number, allow=True)
    await hear(socket, "room")
    return token


async def test_a_far_guest_sees_nothing_until_the_host_lets_them_in(shared):
    secret = await (store := open_store(str(shared.db))).new_owner_secret()
    await store.close()
    async with dial(shared) as socket:
        assert await greet(socket, shared.code, shared.party.host.token) == "welcome"
        assert (await hear(socket, "room", "outside"))["type"] == "outside"
        assert await ask(socket, type="join", name="Lejana") == "room_locked"
        assert await ask(socket, type="reclaim", secret=secret) == "wrong_password"
        assert await ask(socket, type="remember", name="Tía") == "not_joined"
    async with dial(shared) as socket:
        await let_in(shared, socket, "A")
        assert await ask(socket, type="chat", text="Hola desde Chicago") == "ok"
    assert (await shared.party.arrive()).id


async def test_the_tunnel_reaches_one_room_and_nothing_else(shared):
    other = await create_room(shared.server.url)
    async with dial(shared) as socket:
        assert await greet(socket, other) == "no_such_room"
    async with dial(shared) as socket:
        token = f"Bearer {await let_in(shared, socket, 'B')}"
        assert await ask(socket, type="remember", name="Tía") == "ok"
    family = f"api/rooms/{shared.code}/family"
    assert [await fetch(shared, path, token=token) for path in ("", family)] == [200, 200]
    assert await fetch(shared, family, token=f"Bearer {shared.party.host.token}") == 404
    for method, path in [
        *(("GET", path) for path in ("metrics", "healthz", "tv", "api/decks", "api/owner")),
        *(("GET", f"api/rooms/{shared.code}/{part}") for part in ("keepsake", "sharing")),
        *(("POST", path) for path in ("api/rooms", "api/keepsakes", "api/read-deck")),
        ("GET", f"api/rooms/{other}/family"),
        ("GET", "assets/../metrics"),
    ]:
        assert await fetch(shared, path, method, token) == 403, path
    for path in ("", "metrics", "api/rooms", "ñ".encode().hex()):
        assert await fetch(shared, path, top="/") == 404
    with pytest.raises(InvalidStatus):
        await connect(f"wss://{shared.link.netloc}/ws", ssl=TLS, proxy=None)
    assert len(sql(shared.db, "SELECT code FROM rooms")) == 2


async def test_one_far_caller_uses_up_nobody_elses_limits(shared, stack):
    async with dial(shared) as socket:
        greedy = f"Bearer {await let_in(shared, socket, 'C')}"
    family = f"api/rooms/{shared.code}/family"
    async with asyncio.timeout(PATIENCE):
        while await fetch(shared, family, token=greedy) != 429:
            pass
    for _ in range(25):
        assert await greet(await stack.enter_async_context(dial(shared)), shared.code) == "welcome"
    async with dial(shared) as socket:
        assert (
            await fetch(shared, family, token=f"Bearer {await let_in(shared, socket, 'D')}") != 429
        )
    assert (await shared.party.arrive()).id


async def test_the_link_is_for_the_host_alone(shared):
    async def sharing(token):
        path = f"/api/rooms/{shared.code}/sharing"
        return await call(shared.server, "GET", path, Authorization=f"Bearer {token}")

    assert (await sharing(shared.party.host.token)).json["link"] == shared.link.geturl()
    assert (await sharing("x" * 32)).refusal == (403, "host_only")


async def test_each_break_and_each_new_address_is_told_once(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", cloudflared.install(tmp_path, "127.0.0.1"))
    monkeypatch.setattr(tunnel, "_FIRST_PAUSE", 0.01)
    (offline := tmp_path / "offline").touch()
    told = []
    link = tunnel.Tunnel(str(tmp_path / "cloudflared"), "http://127.0.0.1:1", told.append)
    running = asyncio.create_task(link.keep_open())
    await eventually(lambda: told)
    offline.unlink()
    await eventually(lambda: len(told) == 2)
    for count, number in [(3, signal.SIGUSR1), (4, signal.SIGUSR1), (6, signal.SIGKILL)]:
        os.kill(int((tmp_path / "pid").read_text()), number)
        await eventually(lambda count=count: len(told) == count)
    running.cancel()
    await asyncio.wait([running])
    assert [each.state for each in told] == ["down", "open"] * 3
    assert told[1].link == told[3].link != told[5].link
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_without_cloudflared_it_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["serve", "--share", f"--db={tmp_path}/ofrenda.db"]) == 2
    assert "to install it" in capsys.readouterr().err
