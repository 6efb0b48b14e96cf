import sqlite3
from contextlib import closing

import psycopg

from ofrenda.room import Writes
from ofrenda.room.records import Evening, StoredStep
from ofrenda.store import Commit, is_postgres

AWKWARD = "ñ 💀 '); DROP TABLE rooms; -- %s ? \\ \" {a,b} NULL"


def evening(code="CDFG", **fields):
    return Evening(code, game="fiesta", **fields)


def step(number, match="m"):
    state = b'{"number": %d}' % number
    if number == 0:
        return StoredStep(match, 0, None, None, None, b"[]", state)
    return StoredStep(match, number, f"request {number}", number % 3, b"{}", b"[1]", state)


def commit(code, version, *writes, **named):
    return Commit(code, version, Writes(*writes, **named))


async def room_with_steps(store, count, code="CDFG", match="m"):
    """Its version is then `count`."""
    await store.create(evening(code))
    for number in range(count):
        await store.commit(commit(code, number, steps=(step(number, match),)))


def sql(address, statement):
    """Behind the store's back."""
    if is_postgres(str(address)):
        with psycopg.connect(address, options="-c search_path=ofrenda") as db:
            cursor = db.execute(statement)
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(address, isolation_level=None)) as db:
        return db.execute(statement).fetchall()
