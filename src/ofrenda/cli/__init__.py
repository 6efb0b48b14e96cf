"""The `ofrenda` command: one module a subcommand."""

import sys
from collections.abc import Sequence
from importlib.metadata import version

from ofrenda.cli import backup, deck, print, serve, simulate
from ofrenda.cli.usage import Parser, UsageError


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="ofrenda", description="Day of the Dead games for phones and a TV.")
    parser.add_argument("--version", action="version", version=f"ofrenda {version('ofrenda')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for command in (serve, simulate, deck, print, backup):
        name = command.__name__.rpartition(".")[2]
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    try:
        args = parser.parse_args(argv)
        args.run(args)
    except UsageError as error:
        sys.stderr.write(f"ofrenda: {error}\n")  # in this package, `print` is the subcommand
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
