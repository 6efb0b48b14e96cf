"""The `ofrenda` command: one module a subcommand."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from ofrenda.cli.usage import Parser, UsageError

_COMMANDS = ("serve", "simulate", "deck", "print", "backup", "restore", "owner")


def main(argv: Sequence[str] | None = None) -> int:
    sys.stdout = sys.stdout or io.StringIO()  # it is None if it was closed, as by `>&-`
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's code page
    try:
        _run(argv)
        sys.stdout.flush()
    except UsageError as error:
        _say(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # its reader, such as `head`, has seen enough
        return 0
    except OSError as error:
        _say(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
        return 1
    finally:
        _drop_what_cannot_be_written()
    return 0


def _run(argv: Sequence[str] | None) -> None:
    """The slow imports are here, so that Ctrl-C during them is as quiet as any other."""
    from importlib.metadata import version

    from ofrenda.store import StoreError

    parser = Parser(prog="ofrenda", description="Day of the Dead games for phones and a TV.")
    parser.add_argument("--version", action="version", version=f"ofrenda {version('ofrenda')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in _COMMANDS:
        command = import_module(f"{__name__}.{name}")
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    args = parser.parse_args(argv)
    try:
        args.run(args)
    except StoreError as error:
        raise UsageError(error) from error


def _say(cause: object) -> None:
    with suppress(OSError):
        sys.stderr.write(f"ofrenda: {cause}\n")  # in this package, `print` is the subcommand


def _drop_what_cannot_be_written() -> None:
    """Or Python would try again as it exits, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
