"""Metrics, retention, backups and flags."""

import gzip
import os
import ssl
import time

import pytest
from websockets.asyncio.client import connect

from ofrenda.cli import main
from ofrenda.client import create_room
from ofrenda.server.config import Limits
from ofrenda.server.hosting import pages
from ofrenda.store import open_store
from tests.harness import ROOT, eventually
from tests.hosting.callers import call, greet, knock, metric
from tests.party import Party, refused
from tests.store.samples import sql


async def test_the_metrics_count_rooms_sockets_steps_and_refusals(command, party, tmp_path):
    table = await party(3, server := await command(tmp_path / "ofrenda.db"))
    await table.start("fiesta")
    await table.step()
    async with refused("host_only"):
        await table.guests[1].request("start")
    assert await metric(server, "ofrenda_rooms") == 1
    assert await metric(server, "ofrenda_sockets") == 3
    assert await metric(server, "ofrenda_steps_total", game="fiesta") == 2
    assert await metric(server, "ofrenda_refusals_total", code="host_only") == 1
    assert await metric(server, "ofrenda_commit_seconds_count") == 6
    page = (await call(server, "GET", "/metrics")).body.decode()
    for unseen in ('code="storage_failed"', 'game="defense"', 'reason="flooding"'):
        assert f"_total{{{unseen}}} 0.0" in page


async def test_the_metrics_are_not_for_those_who_come_through_a_proxy(server):
    assert (await call(server, "GET", "/metrics", X_Forwarded_For="10.0.0.1")).status == 404


async def test_a_room_is_deleted_after_its_days_and_not_before(serve_on, db):
    server = serve_on(db, keep_days=30)
    old, young = await create_room(server.url), await create_room(server.url)
    for code, days in [(old, 31), (young, 29)]:
        sql(db, f"UPDATE rooms SET touched = {time.time() - days * 86_400} WHERE code = '{code}'")
    server.restart()
    await eventually(lambda: sql(db, "SELECT code FROM rooms") == [(young,)])
    assert await knock(server, old) == "no_such_room"


async def test_no_room_is_deleted_unless_that_is_asked_for(serve_on, tmp_path):
    code = await create_room((server := serve_on(tmp_path / "ofrenda.db")).url)
    sql(server.db, "UPDATE rooms SET touched = 1")
    server.restart()
    assert await knock(server, code) == "welcome"


async def test_a_game_goes_on_from_a_backup_taken_while_serving(party, serve_on, tmp_path, stack):
    await (table := await party(3)).start("fiesta")
    await table.step()
    assert main(["backup", "--db", str(table.server.db), "--out", str(tmp_path / "copy.db")]) == 0
    await table.step()

    restored = Party(serve_on(tmp_path / "copy.db"), table.code)
    stack.push_async_callback(restored.close)
    host = await restored.connect(table.host.token)
    await host.until(lambda: host.table)
    assert (host.table.step, host.table.seat) == (1, 0)


async def test_a_public_server_has_long_codes_and_takes_secrets_from_its_environment(
    command, tmp_path
):
    secrets = {"OFRENDA_ROOM_PASSWORD": "mole", "OFRENDA_DB": str(tmp_path / "env.db")}
    flags = ["--public-url=https://games.example/ofrenda", "--limit=new-rooms-an-hour=1"]
    server = await command("", *flags, env=os.environ | secrets)
    async with refused("password_needed"):
        await create_room(server.url)
    assert len(code := await create_room(server.url, "mole")) == 6
    async with refused("too_fast"):
        await create_room(server.url, "mole")
    assert sql(tmp_path / "env.db", "SELECT code FROM rooms") == [(code,)]


@pytest.mark.parametrize(
    "flags, cause",
    [
        ([], "newer release"),
        (["--db=."], "is a folder"),
        ([f"--db={__file__}/ofrenda.db"], "is not a folder"),
        (["--limit=guests=3"], "no limit is called 'guests'"),
        (["--limit=sockets=0"], "whole number"),
        (["--trusted-proxy=*"], "expected an address"),
        (["--peer-url=host:80"], "http or https"),
        (["--public-url=http://[x"], "http or https"),
        (["--https", "--db=postgresql:///rooms"], "let a proxy do TLS"),
    ],
)
async def test_a_wrong_call_gets_one_line(flags, cause, tmp_path, capsys):
    await open_store(db := str(tmp_path / "newer.db")).close()
    sql(db, "PRAGMA user_version = 99")
    assert main(["serve", "--host=127.0.0.1", "--port=0", f"--db={db}", *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


async def test_a_second_server_on_one_file_is_refused(command, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("ofrenda.store.sqlite_file._HANDOVER_SECONDS", 0)
    await command(db := tmp_path / "ofrenda.db")
    assert main(["serve", "--host=127.0.0.1", "--port=0", f"--db={db}"]) == 2
    assert "another Ofrenda is serving" in capsys.readouterr().err


async def test_scripts_are_sent_compressed_to_those_who_take_it(server):
    script = next((pages.STATIC / "assets").glob("*.js"))
    plain = await call(server, "GET", f"/assets/{script.name}")
    packed = await call(server, "GET", f"/assets/{script.name}", Accept_Encoding="gzip, br")
    assert plain.body == gzip.decompress(packed.body) == script.read_bytes()
    assert packed.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in packed.headers["Cache-Control"]


async def test_sockets_work_over_the_servers_own_https(command, tmp_path):
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    server = await command(db := tmp_path / "ofrenda.db", "--https", env=os.environ | home)
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    [(tonights,)] = sql(db, "SELECT code FROM rooms")
    async with connect(f"wss://127.0.0.1:{server.port}/ws", ssl=trusting, proxy=None) as socket:
        assert await greet(socket, tonights) == "welcome"


def test_the_hosting_page_states_every_limit():
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    for name, default in vars(Limits()).items():
        assert f"| `{name.replace('_', '-')}` | {default:,} |" in page
