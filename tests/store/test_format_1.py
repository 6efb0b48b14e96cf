"""Every later release must go on with the evenings that the first one stored."""

import shutil

import psycopg
import pytest

from ofrenda.server.hosting.keys import key_of
from ofrenda.server.http.replays import replay
from ofrenda.store import is_postgres
from tests.harness import ThreadServer
from tests.party import Party
from tests.store.format_1 import DECK, POSTGRES_TABLES, SQLITE, STEPS_UNDER_WAY, TOKENS
from tests.store.samples import sql


@pytest.fixture
def old(db, tmp_path):
    copy = shutil.copy(SQLITE, tmp_path / "ofrenda.db")
    if is_postgres(db):
        with psycopg.connect(db) as postgres:
            postgres.execute(POSTGRES_TABLES.read_text())
            for table in ("rooms", "matches", "steps", "decks"):
                rows = sql(copy, f"SELECT * FROM {table}")
                marks = ", ".join(["%s"] * len(rows[0]))
                postgres.cursor().executemany(f"INSERT INTO ofrenda.{table} VALUES ({marks})", rows)
    return db


async def test_each_finished_match_is_replayed_and_the_deck_is_read(old, opened):
    store = opened(old)
    finished = sql(old, "SELECT id FROM matches WHERE finished IS NOT NULL")
    replays = [await replay(store, match) for (match,) in finished]
    assert sorted(each.game for each in replays) == ["defense", "fiesta", "no-hablan"]
    assert all(len(each.frames) > STEPS_UNDER_WAY for each in replays)
    (summary,) = await store.decks(key_of(TOKENS[0]))
    assert (summary.name, summary.kind, summary.size) == (DECK.name, DECK.kind, len(DECK.cards))
    assert await store.deck(summary.owner, summary.id) == DECK


async def test_each_unfinished_match_goes_on_with_the_same_guests(old):
    server, games = ThreadServer(old, keep_days=0, clock_tempo=1000), []
    for (code,) in sql(old, "SELECT code FROM rooms"):
        party = Party(server, code)
        try:
            for token in TOKENS:
                party.guests.append(guest := await party.connect(token))
                await guest.until(lambda guest=guest: guest.table)
            assert [guest.table.seat for guest in party.guests] == [0, 1, 2]
            assert party.host.table.step == STEPS_UNDER_WAY and len(party.host.room.results) == 1
            await party.finish()
            games.append(party.host.room.playing.game)
        finally:
            await party.close()
    server.close()
    assert sorted(games) == ["defense", "fiesta", "no-hablan"]
