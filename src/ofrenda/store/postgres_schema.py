"""A PostgreSQL database: its tables, whether this release may use them, and their backups."""

import os
import subprocess
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from ofrenda.store.interface import NEWER_RELEASE, StoreError

_MIGRATING = int.from_bytes(b"OFRE")

_DEFAULTS: dict[str, Any] = {
    "application_name": "ofrenda",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "tcp_user_timeout": 10_000,
}
_SESSION = """
    SET search_path = ofrenda;
    SET idle_in_transaction_session_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""

MIGRATIONS = (
    """
    CREATE SCHEMA IF NOT EXISTS ofrenda;
    CREATE TABLE format (version integer NOT NULL);
    INSERT INTO format VALUES (0);
    CREATE TABLE servers (
        id text PRIMARY KEY, url text NOT NULL, secret text NOT NULL, seen timestamptz NOT NULL
    );
    CREATE TABLE rooms (
        code text PRIMARY KEY, version bigint NOT NULL, touched double precision NOT NULL,
        evening bytea NOT NULL, server text
    ) WITH (fillfactor = 50);
    CREATE TABLE matches (
        id text PRIMARY KEY, room text NOT NULL REFERENCES rooms ON DELETE CASCADE, finished bytea
    );
    CREATE INDEX ON matches (room);
    CREATE TABLE steps (
        match text NOT NULL REFERENCES matches ON DELETE CASCADE, number integer NOT NULL,
        request text, seat integer, move bytea, events bytea NOT NULL, state bytea NOT NULL,
        PRIMARY KEY (match, number)
    ) WITH (toast_tuple_target = 8160);
    CREATE TABLE decks (
        owner text NOT NULL, id text NOT NULL, saved double precision NOT NULL,
        deck bytea NOT NULL, PRIMARY KEY (owner, id)
    );
    """,
)
"""The table `format` counts those that have run."""


def connect(url: str) -> psycopg.Connection[Any]:
    db = psycopg.connect(make_conninfo(**_DEFAULTS | _settings(url)), autocommit=True)
    db.execute(_SESSION)
    return db


def prepare(url: str) -> None:
    """Make the tables, or bring them up to this release's format."""
    try:
        with connect(url) as db, db.transaction():
            db.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATING])
            done = _format(db)
            for number, script in enumerate(MIGRATIONS[done:], start=done + 1):
                db.execute(f"{script} UPDATE format SET version = {number}")
    except (StoreError, psycopg.Error) as error:
        raise StoreError(f"cannot open the database: {reason(error)}") from error


def back_up(url: str, copy: Path) -> None:
    """With PostgreSQL's own pg_dump, which reads one instant while writers carry on."""
    settings = _settings(url)
    # Anyone on the machine can read a command line.
    hidden = {"PGPASSWORD": settings.pop("password")} if "password" in settings else {}
    command = [
        "pg_dump", "--format=custom", "--schema=ofrenda", "--exclude-table-data=ofrenda.servers",
        "--no-password", f"--file={copy}", f"--dbname={make_conninfo(**settings)}",
    ]  # fmt: skip
    try:
        subprocess.run(command, env=os.environ | hidden, check=True, capture_output=True, text=True)
    except FileNotFoundError as error:
        raise StoreError("backing up PostgreSQL needs pg_dump, which is not installed") from error
    except subprocess.CalledProcessError as error:
        raise StoreError(f"cannot back up: {reason(error.stderr)}") from error


def reason(error: object) -> str:
    """The later lines may quote a row."""
    return str(error).strip().partition("\n")[0]


def _settings(url: str) -> dict[str, Any]:
    try:
        return conninfo_to_dict(url)
    except psycopg.Error:
        # libpq's own message quotes the address, password and all.
        raise StoreError("expected postgresql://[USER[:PASSWORD]@]HOST[:PORT]/NAME") from None


def _format(db: psycopg.Connection[Any]) -> int:
    if db.execute("SELECT to_regclass('format')").fetchall() == [(None,)]:
        return 0
    version: int = db.execute("SELECT version FROM format").fetchall()[0][0]
    if version > len(MIGRATIONS):
        raise StoreError(NEWER_RELEASE)
    return version
