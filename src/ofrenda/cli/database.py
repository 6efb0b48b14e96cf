"""Which database a command works on."""

import argparse
import asyncio
import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from ofrenda.store import Store, is_postgres

T = TypeVar("T")


def configure(parser: argparse.ArgumentParser) -> None:
    default = "$OFRENDA_DB, or a file in your data folder"
    parser.add_argument(
        "--db", metavar="FILE|URL", help=f"SQLite file or postgresql://… (default: {default})"
    )


def address(args: argparse.Namespace) -> str:
    return args.db or os.environ.get("OFRENDA_DB") or str(data_folder() / "ofrenda.db")


def shown(address: str) -> str:
    """A URL may hold a password."""
    return "PostgreSQL" if is_postgres(address) else address


def data_folder() -> Path:
    return user_data_path("ofrenda", appauthor=False)


def consult(store: Store, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Outside a running server, where a fault ends the command and need not be logged too."""
    store.faults.quiet = True
    try:
        return asyncio.run(job())
    finally:
        store.faults.quiet = False
