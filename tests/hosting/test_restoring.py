"""`ofrenda restore`, and backups that are put in place by hand."""

import os
import re
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from ofrenda.cli import main
from ofrenda.store import exclusively, is_postgres, open_store
from tests.harness import eventually
from tests.hosting.callers import knock
from tests.store.formats import SQLITE
from tests.store.samples import evening, sql


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr("ofrenda.store.sqlite_file._HANDOVER_SECONDS", 0)


@pytest.fixture
def ofrenda(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        assert err.count("\n") == bool(status)
        return status, out + err

    return run


async def add_room(db, code):
    await (store := open_store(str(db))).create(evening(code))
    await store.close()


def codes(db):
    return [code for (code,) in sql(db, "SELECT code FROM rooms ORDER BY code")]


async def backed_up(db, ofrenda, folder):
    """The backup has CCCC, and the database DDDD as well."""
    await add_room(db, "CCCC")
    assert ofrenda("backup", "--db", db, "--out", folder / "backup")[0] == 0
    await add_room(db, "DDDD")
    return folder / "backup"


def killed(db):
    """Leaves the file as a killed server would, with the room GGGG only in its -wal."""
    with closing(sqlite3.connect(db, isolation_level=None)) as live:
        live.execute("UPDATE rooms SET code = 'GGGG' WHERE code = 'DDDD'")
        left = {path: path.read_bytes() for path in db.parent.glob(f"{db.name}*")}
    for path, content in left.items():
        path.write_bytes(content)


async def test_a_restore_keeps_what_it_replaces_and_that_can_be_restored(db, ofrenda, tmp_path):
    status, said = ofrenda("restore", await backed_up(db, ofrenda, tmp_path), "--db", db)
    assert (status, codes(db)) == (0, ["CCCC"])
    assert ofrenda("restore", re.search("kept in (.*)", said)[1], "--db", db)[0] == 0
    assert codes(db) == ["CCCC", "DDDD"]


async def test_a_wrong_or_damaged_file_changes_nothing(db, ofrenda, tmp_path):
    whole = (await backed_up(db, ofrenda, tmp_path)).read_bytes()
    sql(db, "UPDATE format SET version = 99" if is_postgres(db) else "PRAGMA user_version = 99")
    if is_postgres(db):
        ofrenda("backup", "--db", db, "--out", tmp_path / "newer")
    else:
        shutil.copy(db, tmp_path / "newer")
    sql(tmp_path / "recipes", "CREATE TABLE recipes (name)")
    (tmp_path / "cut").write_bytes(whole[:-200] if is_postgres(db) else whole[: len(whole) // 2])
    (tmp_path / "letter").write_text("Querida abuela")
    (tmp_path / "empty").touch()
    for name, cause in [
        ("absent", "No such file"),
        ("letter", "not a backup"),
        ("empty", "not a backup"),
        ("cut", "cannot restore"),
        ("newer", "newer release"),
        ("recipes", "other kind" if is_postgres(db) else "another program's"),
    ]:
        status, said = ofrenda("restore", tmp_path / name, "--db", db)
        assert status == 2 and cause in said and name in said
    assert codes(db) == ["CCCC", "DDDD"]
    assert not [*tmp_path.glob("*before-restore*"), *tmp_path.glob(".ofrenda*")]


async def test_nothing_is_restored_under_a_running_server(db, ofrenda, tmp_path, monkeypatch):
    monkeypatch.setattr("ofrenda.store.backups.postgres._HANDOVER_SECONDS", 0)
    backup = await backed_up(db, ofrenda, tmp_path)
    with exclusively(db):
        await (store := open_store(db)).check()
        status, said = ofrenda("restore", backup, "--db", db)
        await store.close()
    assert (status, codes(db)) == (2, ["CCCC", "DDDD"]) and "stop" in said


async def test_a_leftover_log_goes_with_the_file_that_is_replaced(ofrenda, tmp_path):
    backup = await backed_up(db := tmp_path / "ofrenda.db", ofrenda, tmp_path)
    killed(db)
    _, said = ofrenda("restore", backup, "--db", db)
    alone = shutil.copy(re.search("kept in (.*)", said)[1], tmp_path / "alone")
    assert (codes(db), codes(alone)) == (["CCCC"], ["CCCC", "GGGG"])


async def test_a_backup_copied_into_place_is_not_overridden_by_a_leftover_log(ofrenda, tmp_path):
    backup = await backed_up(db := tmp_path / "ofrenda.db", ofrenda, tmp_path)
    killed(db)
    shutil.copy(backup, db)
    await open_store(str(db)).close()
    assert codes(db) == ["CCCC"] and list(tmp_path.glob("*stray-wal*"))


def test_the_first_releases_file_replaces_a_damaged_one_or_none(ofrenda, tmp_path):
    backup = Path(shutil.copy(SQLITE, tmp_path))
    (damaged := tmp_path / "damaged.db").write_bytes(b"\0" * 9000)
    for db in (damaged, tmp_path / "new folder" / "new.db"):
        assert ofrenda("restore", backup, "--db", db)[0] == 0
        assert len(codes(db)) == 3 and db.stat().st_mode & 0o077 == 0
    assert [kept.read_bytes() for kept in tmp_path.glob("*before-restore*")] == [b"\0" * 9000]
    assert backup.read_bytes() == SQLITE.read_bytes()
    assert "itself" in ofrenda("restore", damaged, "--db", damaged)[1]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make a file for another user")
def test_what_root_restores_belongs_to_the_service(ofrenda, tmp_path):
    (home := tmp_path / "service").mkdir()
    shutil.chown(home, "nobody")
    ofrenda("restore", shutil.copy(SQLITE, tmp_path), "--db", home / "ofrenda.db")
    assert {path.owner() for path in home.iterdir()} == {"nobody"}


async def test_what_an_administrator_restores_belongs_to_the_service(
    postgres, cluster, ofrenda, tmp_path
):
    backup = await backed_up(postgres, ofrenda, tmp_path)
    with psycopg.connect(postgres, autocommit=True) as admin:
        admin.execute("CREATE ROLE service LOGIN")
        admin.execute("CREATE DATABASE fresh OWNER service")
    as_admin = postgres.replace("/postgres?", "/fresh?")
    as_service = as_admin.replace("ofrenda@", "service@")
    for address in (as_admin, as_service):
        assert ofrenda("restore", backup, "--db", address)[0] == 0
        await add_room(as_service, "GGGG")
        assert codes(as_service) == ["CCCC", "GGGG"]


@pytest.mark.parametrize("how", ["restored", "served as it is"])
async def test_an_old_backup_keeps_its_rooms_for_a_week_and_says_so(
    how, serve_on, ofrenda, tmp_path, caplog
):
    backup = await backed_up(db := tmp_path / "ofrenda.db", ofrenda, tmp_path)
    sql(backup, f"UPDATE rooms SET touched = {time.time() - 100 * 86_400}")
    if how == "restored":
        ofrenda("restore", backup, "--db", db)
    server = serve_on(db if how == "restored" else backup, keep_days=90)
    await eventually(lambda: "this is a backup" in caplog.text)
    assert codes(server.db) == ["CCCC"]

    sql(server.db, f"UPDATE settings SET value = {time.time() - 8 * 86_400}")
    server.restart()
    await eventually(lambda: not codes(server.db))
    assert "deleting rooms unused for 90 days" in caplog.text
    assert await knock(server, "CCCC") == "no_such_room"
