"""What is deleted leaves the SQLite file, its -wal and later backups."""

import random
import re
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from ofrenda.room import Writes
from ofrenda.store import Commit, back_up, settle
from tests.harness import eventually
from tests.store.formats import SQLITE
from tests.store.samples import evening

NAME = b"Tia Remedios"


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch):
    """Where SQLite is built without `secure_delete`."""
    connect = sqlite3.connect

    def careless(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", careless)


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


async def test_a_deleted_room_is_gone_from_every_file_at_once(opened, tmp_path):
    store = opened(tmp_path / "ofrenda.db")
    await store.create(evening(seen={"fiesta": (NAME.decode(),) * 1000}))
    assert NAME in on_disk(tmp_path)
    await store.forget_rooms(time.time() + 1)
    assert NAME not in on_disk(tmp_path)


async def test_what_a_move_replaced_is_gone_soon_after(opened, tmp_path, monkeypatch):
    monkeypatch.setattr("ofrenda.store.sqlite._WIPING_SECONDS", 0.05)
    store = opened(tmp_path / "ofrenda.db")
    await store.create(evening(seen={"fiesta": (NAME.decode(),) * 1000}))
    await store.commit(Commit("CDFG", 0, Writes(evening())))
    await eventually(lambda: NAME not in on_disk(tmp_path))


def test_what_an_earlier_release_deleted_is_in_no_backup_and_goes_at_the_upgrade(opened, tmp_path):
    shutil.copy(SQLITE, path := tmp_path / "ofrenda.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("INSERT INTO decks VALUES ('ana', 'd', 0, ?)", [NAME * 50_000])
        db.execute("DELETE FROM decks WHERE owner = 'ana'")
    back_up(str(path), tmp_path / "backup")
    assert NAME in path.read_bytes() and NAME not in (tmp_path / "backup").read_bytes()
    opened(path)
    assert NAME not in on_disk(tmp_path)


async def test_stale_copies_of_rows_that_moved_between_pages_go_too(opened, tmp_path):
    store, rng = opened(path := tmp_path / "ofrenda.db"), random.Random(0)
    put = (
        "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    )
    rows = [(f"{n:04}", f"<{n}>" * rng.randrange(5, 120)) for n in rng.choices(range(2000), k=9000)]
    churn = [("SELECT 1", ()), *((put, row) for row in rows)]
    churn.append(("UPDATE settings SET value = '' WHERE name LIKE '%0' OR name < '1000'", ()))
    await store.writer.run(lambda database: database.transact(churn))

    def stale():
        return [n for n in map(int, re.findall(rb"<(\d+)>", on_disk(tmp_path))) if n < 1000]

    assert stale()
    settle(str(path))
    assert not stale()
