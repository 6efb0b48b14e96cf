"""Backups of a PostgreSQL database, by PostgreSQL's own programs."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.sql import SQL, Identifier

from ofrenda.store import postgres_schema, retention
from ofrenda.store.interface import NEWER_RELEASE, StoreError
from ofrenda.store.migrations import MIGRATIONS

_HANDOVER_SECONDS = 2
_OTHER_SERVERS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND pid != pg_backend_pid()
    AND application_name IN ('ofrenda', current_setting('application_name'))
"""


def back_up(url: str, copy: Path) -> None:
    """pg_dump reads one instant while writers carry on."""
    only = ["--schema=ofrenda", "--exclude-table-data=ofrenda.servers"]
    _run("cannot back up", "pg_dump", "--format=custom", *only, f"--file={copy}", url=url)


def restore(backup: Path, url: str, keep: Callable[[], None]) -> None:
    """In one transaction. `keep` is called first, if there is anything to lose."""
    failure = f"cannot restore {backup}"
    unpack = ["pg_restore", "--schema=ofrenda", "--no-owner", "--no-privileges"]
    formats = _run(failure, *unpack, "--table=format", "--file=-", str(backup.resolve()))
    if not (found := re.search(r"^COPY ofrenda\.format .*\n(\d+)$", formats, re.MULTILINE)):
        raise StoreError(f"{failure}: it is another program's database")
    if int(found[1]) > len(MIGRATIONS):
        raise StoreError(f"{failure}: {NEWER_RELEASE}")
    with tempfile.TemporaryDirectory() as folder, postgres_schema.explained(url):
        script = Path(folder, "backup.sql")
        # Unpacking all of it finds any damage before the database is touched.
        _run(f"{failure}, which is damaged", *unpack, f"--file={script}", str(backup.resolve()))
        with postgres_schema.connect(url) as db:
            _require_no_server(db)
            if db.execute("SELECT to_regnamespace('ofrenda')").fetchall() != [(None,)]:
                keep()
            owner = Identifier(postgres_schema.owner(db, of_database=True))
        afresh = SQL(
            "DROP SCHEMA IF EXISTS ofrenda CASCADE;"
            " CREATE SCHEMA ofrenda AUTHORIZATION {0}; SET ROLE {0}"
        ).format(owner)
        strictly = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
        quietly = "--command=SET client_min_messages = error"
        steps = [quietly, f"--command={afresh.as_string()}", f"--file={script}"]
        _run(failure, "psql", *strictly, *steps, url=url)
    postgres_schema.prepare(url)
    with postgres_schema.explained(url), postgres_schema.connect(url) as db:
        retention.note_restore(partial(postgres_schema.run, db))


def _require_no_server(db: psycopg.Connection[Any]) -> None:
    deadline = time.monotonic() + _HANDOVER_SECONDS
    while db.execute(_OTHER_SERVERS).fetchall():
        if time.monotonic() > deadline:
            raise StoreError("another Ofrenda is serving this database; stop every server first")
        time.sleep(0.1)


def _run(failure: str, program: str, *arguments: str, url: str | None = None) -> str:
    env = dict(os.environ)
    if url:
        settings = postgres_schema.settings(url)
        if "password" in settings:  # anyone on the machine can read a command line
            env["PGPASSWORD"] = settings.pop("password")
        arguments += ("--no-password", f"--dbname={make_conninfo(**settings)}")
    try:
        done = subprocess.run([program, *arguments], env=env, capture_output=True, errors="replace")
    except FileNotFoundError as error:
        raise StoreError(f"this needs PostgreSQL's {program}, which is not installed") from error
    if done.returncode:
        raise StoreError(f"{failure}: {postgres_schema.reason(done.stderr)}")
    return done.stdout
