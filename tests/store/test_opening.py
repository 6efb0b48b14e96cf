"""Which databases are opened, and their backups."""

import asyncio
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from ofrenda.store import StoreError, back_up, is_postgres, open_store, sqlite_file
from ofrenda.store.migrations import MIGRATIONS, Migration
from tests.store.postgres import programs
from tests.store.samples import commit, evening, room_with_steps, sql, step


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


async def test_a_newer_file_is_refused_untouched(tmp_path):
    await open_store(str(path := tmp_path / "ofrenda.db")).close()
    sql(path, "PRAGMA user_version = 99")
    before = files(tmp_path)
    with pytest.raises(StoreError, match="newer release"):
        open_store(str(path))
    assert files(tmp_path) == before


async def test_a_newer_file_whose_server_was_killed_is_refused_untouched(tmp_path):
    await open_store(str(path := tmp_path / "live" / "ofrenda.db")).close()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
        killed = shutil.copytree(path.parent, tmp_path / "killed")
    before = files(killed)
    with pytest.raises(StoreError, match="newer release"):
        open_store(str(killed / "ofrenda.db"))
    assert "ofrenda.db-wal" in before and files(killed) == before


async def test_a_newer_postgres_database_is_refused_untouched(postgres):
    await open_store(postgres).close()
    sql(postgres, "UPDATE format SET version = 99; DROP TABLE decks")
    with pytest.raises(StoreError, match="newer release"):
        open_store(postgres)
    assert sql(postgres, "SELECT version, to_regclass('decks') FROM format") == [(99, None)]


def test_another_programs_file_is_refused_untouched(tmp_path):
    sql(tmp_path / "recipes.db", "CREATE TABLE recipes (name)")
    (tmp_path / "letter.txt").write_text("Querida abuela, " * 100)
    before = files(tmp_path)
    for name, reason in [("recipes.db", "another program's"), ("letter.txt", "not a database")]:
        with pytest.raises(StoreError, match=f"{name}.*{reason}"):
            open_store(str(tmp_path / name))
    assert files(tmp_path) == before


async def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    await open_store(str(path := tmp_path / "ofrenda.db")).close()
    broken = (*sqlite_file.MIGRATIONS, Migration("DROP TABLE decks; nonsense;", ""))
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", broken)
    with pytest.raises(StoreError, match="nonsense"):
        open_store(str(path))
    assert sql(path, "SELECT * FROM decks") == []


def test_a_new_file_is_private_and_every_commit_is_synced(tmp_path, opened):
    opened(path := tmp_path / "new folder?" / "ofrenda #1.db")
    assert path.stat().st_mode & 0o077 == 0
    with closing(sqlite_file.connect(path)) as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


async def test_servers_that_start_together_make_the_tables_once(postgres):
    for store in await asyncio.gather(*(asyncio.to_thread(open_store, postgres) for _ in "abc")):
        await store.close()
    assert sql(postgres, "SELECT version FROM format") == [(len(MIGRATIONS),)]


def test_a_bad_address_is_explained_without_its_password(tmp_path):
    for address in [
        f"postgresql://ana:secreto@/rooms?host={tmp_path}",
        "postgresql://ana:secreto%zz@[/rooms",
        "mysql://ana:secreto@/rooms",
    ]:
        with pytest.raises(StoreError) as refusal:
            open_store(address)
        assert "secreto" not in str(refusal.value) and "\n" not in str(refusal.value)


async def test_a_backup_taken_amid_commits_is_one_whole_instant(
    store, db, opened, tmp_path, cluster
):
    await room_with_steps(store, version := 5)
    copying = asyncio.create_task(asyncio.to_thread(back_up, db, copy := tmp_path / "copy"))
    while not copying.done():
        await store.commit(commit("CDFG", version, evening(timers=version), (step(version),)))
        version += 1
    await copying
    if is_postgres(db):
        restore = [programs() / "pg_restore", copy, "--dbname", copy := cluster.emptied()]
        subprocess.run(restore, check=True)

    restored = opened(copy)
    room = await restored.load("CDFG")
    assert 5 <= room.version <= version
    assert await restored.steps("m", 0, 10**6) == [step(n) for n in range(room.version)]


def test_a_backup_replaces_nothing_and_leaves_nothing_when_it_fails(tmp_path):
    (tmp_path / "kept").write_text("not a database, but precious")
    for source, out, reason in [
        ("absent.db", "kept", "already there"),
        ("absent.db", "copy", "no database at"),
        ("kept", "copy", "not a database"),
        ("kept", "no folder/copy", "cannot write"),
    ]:
        with pytest.raises(StoreError, match=reason):
            back_up(str(tmp_path / source), tmp_path / out)
    assert files(tmp_path) == {"kept": b"not a database, but precious"}


async def test_a_damaged_or_empty_database_makes_no_backup(tmp_path):
    await open_store(str(path := tmp_path / "ofrenda.db")).close()
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    (tmp_path / "empty.db").touch()
    for source, reason in [("ofrenda.db", "damaged|malformed"), ("empty.db", "empty")]:
        with pytest.raises(StoreError, match=reason):
            back_up(str(tmp_path / source), tmp_path / "copy")
    assert not (tmp_path / "copy").exists()
