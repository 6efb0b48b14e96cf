"""A PostgreSQL database: its tables, whether this release may use them, and their backups."""

import os
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from ofrenda.store.interface import NEWER_RELEASE, StoreError
from ofrenda.store.migrations import MIGRATIONS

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


def connect(url: str) -> psycopg.Connection[Any]:
    db = psycopg.connect(make_conninfo(**_DEFAULTS | _settings(url)), autocommit=True)
    db.execute(_SESSION)
    return db


def run(db: psycopg.Connection[Any], sql: str, values: Sequence[object]) -> list[Any]:
    cursor = db.execute(sql.replace("?", "%s"), values)
    return cursor.fetchall() if cursor.description else []


def prepare(url: str) -> None:
    """Make the tables, or bring them up to this release's format."""
    try:
        with connect(url) as db, db.transaction():
            db.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATING])
            done = _format(db)
            for number, migration in enumerate(MIGRATIONS[done:], start=done + 1):
                db.execute(f"{migration.postgres} UPDATE format SET version = {number}")
                for convert in migration.convert:
                    convert(partial(run, db))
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
