"""Put a backup in the database's place, and keep what it replaces."""

import argparse
from pathlib import Path

from ofrenda import store
from ofrenda.cli import database


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="as `ofrenda backup` wrote it")
    database.configure(parser)


def run(args: argparse.Namespace) -> None:
    address = database.address(args)
    kept = store.restore(args.file, address)
    print(f"Restored {args.file} to {database.shown(address)}")
    if kept:
        print(f"What it replaced is kept in {kept}")
