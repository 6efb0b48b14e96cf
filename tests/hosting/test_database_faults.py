"""A database that is damaged or cannot be written says so once, with the remedy."""

import logging
import os
import shutil
import subprocess

import psycopg
import pytest

from ofrenda.cli import main
from ofrenda.client import create_room
from ofrenda.server.hosting import logs
from ofrenda.store import open_store
from tests.hosting.callers import call, knock
from tests.party import refused
from tests.store.formats import SQLITE
from tests.store.samples import sql
from tools.servers import OFRENDA

SERVE = ["serve", "--host=127.0.0.1", "--port=0"]
# Root may write to anything, unless it gives that up.
HUMBLY = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def zero_second_half(path):
    with path.open("r+b") as file:
        half = file.seek(path.stat().st_size // 2)
        file.write(bytes(half))


def cut_short(path):
    os.truncate(path, path.stat().st_size // 2)


def zero_header(path):
    with path.open("r+b") as file:
        file.write(bytes(100))


def said(caplog):
    return [
        record.getMessage() for record in caplog.records if record.name.startswith("ofrenda.store")
    ]


@pytest.mark.parametrize("harm", [zero_second_half, cut_short, zero_header])
def test_a_damaged_file_is_refused_untouched_with_the_remedy(harm, tmp_path, capsys):
    harm(db := shutil.copy(SQLITE, tmp_path / "ofrenda.db"))
    before = db.read_bytes()
    assert main([*SERVE, f"--db={db}"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert all(part in err for part in (str(db), "damaged", "ofrenda restore"))
    assert db.read_bytes() == before and not list(tmp_path.glob("*-shm"))


async def test_damage_met_later_is_logged_once_and_fails_the_health_check(
    serve_on, tmp_path, caplog
):
    shutil.copy(SQLITE, db := tmp_path / "ofrenda.db")
    server = serve_on(db)
    assert (await call(server, "GET", "/healthz")).status == 200
    os.truncate(db, 12 * 4096)
    for _ in range(3):
        assert (await call(server, "GET", "/healthz")).refusal == (503, "storage_failed")
    [line] = said(caplog)
    assert str(db) in line and "ofrenda restore" in line


async def test_a_file_that_is_deleted_while_served_fails_the_health_check(server, caplog):
    assert (await call(server, "GET", "/healthz")).status == 200
    server.db.unlink()
    assert (await call(server, "GET", "/healthz")).status == 503
    assert "was moved or deleted" in said(caplog)[0]


async def test_a_read_only_file_gets_one_line_and_starts_once_it_is_not(command, tmp_path):
    await open_store(str(db := tmp_path / "ofrenda.db")).close()
    db.chmod(0o400)
    ended = subprocess.run(
        [*HUMBLY, *OFRENDA, *SERVE, f"--db={db}"], capture_output=True, text=True
    )
    assert (ended.returncode, ended.stdout, ended.stderr.count("\n")) == (2, "", 1)
    assert all(part in ended.stderr for part in (str(db), "read-only", "chmod"))
    assert not list(tmp_path.glob("*-shm"))

    db.chmod(0o600)
    for left_by_an_earlier_release in ("ofrenda.db-shm", "ofrenda.db-wal"):
        (tmp_path / left_by_an_earlier_release).touch(0o400)
    server = await command(db, program=[*HUMBLY, *OFRENDA])
    assert (await call(server, "GET", "/healthz")).status == 200


async def test_postgres_made_under_lang_c_holds_a_party(serve_on, party, cluster):
    with psycopg.connect(cluster.url, autocommit=True) as db:
        db.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    server = serve_on(cluster.url.replace("/postgres?", "/plain?"))
    await (table := await party(2, server)).arrive("Toño 💀")
    await table.start("fiesta")
    await table.step()
    assert table.host.table.step == 1 and (await call(server, "GET", "/healthz")).status == 200


async def test_play_goes_on_after_a_spell_of_read_only_postgres(serve_on, party, postgres, caplog):
    await (table := await party(3, server := serve_on(postgres))).start("fiesta")
    with psycopg.connect(postgres, autocommit=True) as admin:
        admin.execute("ALTER DATABASE postgres SET default_transaction_read_only = on")
        try:
            ours = "pg_stat_activity WHERE application_name = 'ofrenda'"
            admin.execute(f"SELECT pg_terminate_backend(pid, 60000) FROM {ours}")
            for _ in range(3):
                async with refused("storage_failed"):
                    await table.host.play(table.host.choose())
                assert (await call(server, "GET", "/healthz")).status == 503
        finally:
            admin.execute("ALTER DATABASE postgres RESET default_transaction_read_only")
    await table.step()
    assert sql(postgres, "SELECT count(*) FROM steps") == [(2,)]
    assert await knock(server, await create_room(server.url)) == "welcome"
    assert (await call(server, "GET", "/healthz")).status == 200
    assert sum(line.startswith("the PostgreSQL") for line in said(caplog)) == 1


def test_read_only_postgres_gets_one_line_at_the_start(postgres, capsys):
    read_only = f"{postgres}&options=-cdefault_transaction_read_only%3Don"
    assert main([*SERVE, f"--db={read_only}"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "turn off default_transaction_read_only" in line


def test_one_line_of_code_cannot_flood_the_log_or_silence_another():
    def record(line, level=logging.ERROR):
        return logging.LogRecord("ofrenda", level, "room.py", line, "it failed", (), None)

    repeats = logs._Repeats()
    assert sum(repeats.filter(record(1)) for _ in range(1000)) == 5
    assert repeats.filter(record(2))
    assert all(repeats.filter(record(3, logging.INFO)) for _ in range(10))
