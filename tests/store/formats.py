"""A sample of each format of the database: for each game, a room with one match finished and
another under way. From format 2, one room has a family.

`python -m tests.store.formats` writes the sample of a new format. It never writes an old one again.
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
from ofrenda.store.migrations import MIGRATIONS
from ofrenda.store.records import SavedDeck
from tests.family.relatives import put_picture, remember
from tests.harness import ThreadServer, known_seeds
from tests.party import NAMES, Party
from tests.store.postgres import Cluster, programs
from tests.store.samples import sql


def sample(number):
    return Path(__file__).with_name("fixtures") / f"format-{number}.sqlite"


def postgres_tables(number):
    """Its rows are those of the SQLite file."""
    return sample(number).with_suffix(".postgres.sql")


SQLITE = sample(1)
TOKENS = [name.ljust(32, "-") for name in NAMES[:3]]
DECK = SavedDeck("family", "La familia", "characters", (OwnCard("Tía Lupe", "Bakes", (), True),))
STEPS_UNDER_WAY = 12


async def _play(server, game):
    party = Party(server, await create_room(server.url))
    for name, token in zip(NAMES, TOKENS, strict=False):
        party.guests.append(guest := await party.connect(token))
        await guest.join(name)
    if game == "defense":
        await put_picture(party, party.host, await remember(party.host, story="She sang."))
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
    sql(db, f"VACUUM INTO '{sample(len(MIGRATIONS))}'")


async def _write_postgres(folder):
    cluster = Cluster(folder)
    try:
        await open_store(cluster.url).close()
        dump = [programs() / "pg_dump", "--no-owner", "--inserts", cluster.url]
        lines = subprocess.check_output(dump, text=True).splitlines(keepends=True)
    finally:
        cluster.crash()
    kept = (line for line in lines if not line.startswith(("--", "\\", "\n", "SET", "SELECT")))
    postgres_tables(len(MIGRATIONS)).write_text("".join(kept))


if __name__ == "__main__":
    assert not sample(len(MIGRATIONS)).exists(), "this format has its sample"
    for write in (_write_sqlite, _write_postgres):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(write(scratch))
