"""A database as the first release wrote it: for each game, a room with one match finished and
another under way. `python -m tests.store.format_1` writes it, which only a new format calls for.
"""

import asyncio
import subprocess
import tempfile
from pathlib import Path

from ofrenda.catalog import GAMES
from ofrenda.client import create_room
from ofrenda.engine import OwnCard
from ofrenda.server.hosting.keys import key_of
from ofrenda.server.rooms import reading
from ofrenda.store import open_store
from ofrenda.store.records import SavedDeck
from tests.harness import ThreadServer, known_seeds
from tests.party import NAMES, Party
from tests.store.postgres import Cluster, programs
from tests.store.samples import sql

SQLITE = Path(__file__).with_name("fixtures") / "format-1.sqlite"
POSTGRES_TABLES = SQLITE.with_suffix(".postgres.sql")
"""Its rows are those of the SQLite file."""

TOKENS = [name.ljust(32, "-") for name in NAMES[:3]]
DECK = SavedDeck("family", "La familia", "characters", (OwnCard("Tía Lupe", "Bakes", (), True),))
STEPS_UNDER_WAY = 12


async def _play(server, game):
    party = Party(server, await create_room(server.url))
    for name, token in zip(NAMES, TOKENS, strict=False):
        party.guests.append(guest := await party.connect(token))
        await guest.join(name)
    await party.start(game)
    await party.finish("skilled")
    await party.start(game)
    await party.play_until(lambda: party.host.table.step >= STEPS_UNDER_WAY)
    await party.close()


async def _write_sqlite(folder):
    reading.secret_seed = known_seeds()
    server = ThreadServer(db := Path(folder, "ofrenda.db"), clock_tempo=1000)
    for game in GAMES:
        await _play(server, game)
    server.close()
    await (store := open_store(str(db))).save_deck(key_of(TOKENS[0]), DECK)
    await store.close()
    SQLITE.unlink(missing_ok=True)
    sql(db, f"VACUUM INTO '{SQLITE}'")


async def _write_postgres(folder):
    cluster = Cluster(folder)
    try:
        await open_store(cluster.url).close()
        dump = [programs() / "pg_dump", "--no-owner", "--inserts", cluster.url]
        lines = subprocess.check_output(dump, text=True).splitlines(keepends=True)
    finally:
        cluster.crash()
    kept = (line for line in lines if not line.startswith(("--", "\\", "\n", "SET", "SELECT")))
    POSTGRES_TABLES.write_text("".join(kept))


if __name__ == "__main__":
    for write in (_write_sqlite, _write_postgres):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(write(scratch))
