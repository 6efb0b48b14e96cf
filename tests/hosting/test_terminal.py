"""What the terminal offers, and what happens when it is closed."""

import asyncio
import fcntl
import os
import pty
import re
import shutil
import subprocess
import termios
import time

import pytest

from ofrenda.cli import main
from ofrenda.client import create_room
from tests.harness import PATIENCE
from tests.party import Party
from tests.store.formats import SQLITE
from tests.store.samples import sql
from tools.servers import OFRENDA

YEAR = 365 * 86_400


@pytest.fixture
def start(monkeypatch, capsys):
    """What `ofrenda serve` prints, up to the moment when it would begin to serve."""

    def end_at_once(server, listener):
        listener.close()

    monkeypatch.setattr("ofrenda.server.running.run", end_at_once)
    monkeypatch.setattr("ofrenda.server.hosting.process.collect_garbage_seldom", lambda: None)

    def printed(db, *flags):
        assert main(["serve", "--host=127.0.0.1", "--port=0", f"--db={db}", *flags]) == 0
        return capsys.readouterr().out

    return printed


@pytest.fixture
def old(tmp_path):
    """Three rooms with a game under way in each, all last used a year ago."""
    db = shutil.copy(SQLITE, tmp_path / "ofrenda.db")
    sql(db, f"UPDATE rooms SET touched = {time.time() - YEAR} + rowid")
    return db


def offered(printed):
    return re.search(r"Phones +\S+#/(\w+)", printed)[1]


def test_next_year_it_offers_the_same_room_and_tells_of_every_waiting_game(start, old):
    first = start(old)
    codes = {code for (code,) in sql(old, "SELECT code FROM rooms")}
    assert len(codes) == 3 and "--new-room" in first
    assert set(re.findall(r"([A-Z]{4})  \d{4}-.*: Ana, .*paused game", first)) == codes
    sql(old, f"UPDATE rooms SET touched = {time.time()} WHERE code != '{offered(first)}'")
    assert offered(start(old)) == offered(first)


def test_a_new_room_is_offered_when_asked_for_and_from_then_on(start, old):
    last_year, fresh = offered(start(old)), start(old, "--new-room")
    assert offered(fresh) != last_year and last_year in fresh
    assert offered(start(old)) == offered(fresh)


def test_next_year_a_family_gets_a_fresh_room_with_its_altar(start, tmp_path):
    last_year = offered(start(db := tmp_path / "ofrenda.db"))
    sql(
        db,
        "UPDATE rooms SET evening = CAST(json_set(CAST(evening AS TEXT), '$.family', 'f') AS BLOB)",
    )
    assert offered(start(db)) == last_year
    sql(db, f"UPDATE rooms SET touched = {time.time() - YEAR}")
    assert offered(start(db)) != last_year
    assert sql(
        db, 'SELECT count(*) FROM rooms WHERE CAST(evening AS TEXT) LIKE \'%"family":"f"%\''
    ) == [(2,)]


def test_a_room_that_is_about_to_be_deleted_is_not_offered(start, old):
    last_year = offered(start(old))
    sql(old, "DELETE FROM settings WHERE name = 'restored'")  # the sample is a backup
    assert last_year not in start(old, "--keep-days=90")


def test_a_services_log_gets_no_code_and_no_secret_and_a_command_gives_the_link(start, old, capsys):
    assert main(["owner", f"--db={old}"]) == main(["owner", f"--db={old}.absent"]) == 2
    printed = start(old, "--public-url=https://games.example/ofrenda")
    assert "#/" not in printed and "Ana" not in printed and "ofrenda owner" in printed
    assert main(["owner", f"--db={old}"]) == 0
    [secret] = re.findall(r"https://games.example/ofrenda/#/owner/(\S+)", capsys.readouterr().out)
    assert secret.encode() not in old.read_bytes()


async def test_closing_the_terminal_leaves_everything_in_the_one_file(command, stack, old):
    window, terminal = pty.openpty()
    server = await command(
        old, "--no-browser", stdout=terminal, stderr=terminal, start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0),
    )  # fmt: skip
    os.close(terminal)
    assert b"#/owner/" in os.read(window, 65536)
    party = Party(server, await create_room(server.url))
    stack.push_async_callback(party.close)
    await party.arrive("Remedios")

    os.close(window)
    assert await asyncio.to_thread(server.process.wait, PATIENCE) == 0
    assert not list(old.parent.glob("*-wal")) and b"Remedios" in old.read_bytes()
    assert sql(old, "SELECT count(*) FROM rooms") == [(4,)]


@pytest.mark.parametrize("words", ["--help", "simulate no-hablan --games 1 --bots random --json"])
def test_a_reader_that_has_gone_causes_no_complaint(words):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*OFRENDA, *words.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"")
