"""Copy the database, even while it is being served."""

import argparse
from pathlib import Path

from ofrenda.cli.serve import add_database, database
from ofrenda.cli.usage import UsageError
from ofrenda.store import StoreError, back_up


def configure(parser: argparse.ArgumentParser) -> None:
    add_database(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="a new file")


def run(args: argparse.Namespace) -> None:
    try:
        back_up(database(args), args.out)
    except StoreError as error:
        raise UsageError(str(error)) from error
    print(f"Backed up to {args.out}")
