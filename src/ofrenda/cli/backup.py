"""Copy the database, even while it is being served."""

import argparse
from pathlib import Path

from ofrenda.cli import database
from ofrenda.store import back_up


def configure(parser: argparse.ArgumentParser) -> None:
    database.configure(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="a new file")


def run(args: argparse.Namespace) -> None:
    back_up(database.address(args), args.out)
    print(f"Backed up to {args.out}")
