"""Check a deck of your own, as the lobby would read it."""

import argparse
import io
import shlex
import sys
from pathlib import Path
from typing import get_args

import msgspec
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ofrenda.catalog import GAMES
from ofrenda.cli.usage import UsageError
from ofrenda.decks import (
    MAX_BYTES,
    BadDeck,
    Choices,
    Column,
    Encoding,
    Reading,
    Separator,
    read_file,
)
from ofrenda.engine import Game

_COLUMNS = ", ".join(get_args(Column))


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help=__doc__, description=__doc__)
    add = check.add_argument
    add("file", type=Path, metavar="FILE", help="CSV, TSV, XLSX or plain text")
    add("--game", choices=GAMES, metavar="GAME", help="default: the one that the file seems for")
    add("--json", action="store_true", help="print JSON instead of a table")
    add_choices(check)


def add_choices(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "how the deck is read", "What is not given is guessed."
    ).add_argument
    add("--header", action=argparse.BooleanOptionalAction, help="the first row names the columns")
    add(
        "--columns", type=_columns, metavar="A,B,...", help=f"from the left, each one of {_COLUMNS}"
    )
    add("--separator", choices=get_args(Separator), help="of a text file's columns")
    add("--encoding", choices=get_args(Encoding), help="of a text file that is not Unicode")
    add("--sheet", metavar="NAME", help="of a workbook")


def _columns(text: str) -> tuple[str, ...]:
    columns = tuple(part.strip().lower() or "skip" for part in text.split(","))
    if unknown := [column for column in columns if column not in get_args(Column)]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of {_COLUMNS}")
    return columns


def run(args: argparse.Namespace) -> None:
    game = GAMES.get(args.game)
    reading = read_deck(args.file, game, args)
    game = game or _game_for(reading)
    if args.json:
        problems = [
            {**msgspec.structs.asdict(found), "message": str(found)} for found in reading.problems
        ]
        report = {
            "game": game.id,
            "cards": reading.cards,
            "problems": problems,
            "choices": reading.choices,
        }
        # As bytes, since JSON is UTF-8 whatever the terminal's code page.
        sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    else:
        _show(reading, game)
    require_cards(args.file, reading)


def read_deck(path: Path, game: Game | None, flags: argparse.Namespace) -> Reading:
    if game and game.deck is None:
        raise UsageError(f"{game.id} has no deck that you can replace")
    kind = game.deck.kind if game and game.deck else None
    choices = msgspec.convert(vars(flags), Choices)
    try:
        with path.open("rb") as file:
            return read_file(file.read(MAX_BYTES + 1), kind, choices)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except BadDeck as error:
        raise UsageError(f"{path}: {error}") from error


def require_cards(path: Path, reading: Reading) -> None:
    if not reading.cards:
        raise UsageError(f"{path}: no row makes a card; {reading.problems[0]}")


def _game_for(reading: Reading) -> Game:
    for game in GAMES.values():
        if game.deck and game.deck.kind == reading.kind:
            return game
    raise UsageError(f"no game takes a deck of {reading.kind}")


def _flags(choices: Choices) -> list[str]:
    """The flags that would read the file as it was read, for the user to copy and change."""
    values = msgspec.structs.asdict(choices) | {"columns": ",".join(choices.columns or ())}
    header = "--header" if values.pop("header") else "--no-header"
    return [header, *(f"--{name}={value}" for name, value in values.items() if value)]


def _show(reading: Reading, game: Game) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the code page
    console = Console(markup=False, highlight=False, emoji=False)
    columns = ["word"] if reading.kind == "words" else ["name", "hint", "traits", "young"]
    table = Table("row", *columns)
    for row, card in zip(reading.rows, reading.cards, strict=True):
        cells = [card.name, card.hint, ", ".join(card.traits), "yes" if card.young else ""]
        table.add_row(str(row), *map(Text, cells[: len(columns)]))
    console.print(table)
    console.print(f"Read with {shlex.join(_flags(reading.choices))}", soft_wrap=True)
    for found in reading.problems:
        console.print(str(found), style="yellow", soft_wrap=True)
    console.print(f"Cards for {game.id}: {len(reading.cards)}. Problems: {len(reading.problems)}.")
    lacks = [
        f"{lack} for {seats} players"
        for seats in game.seats
        if game.deck
        and (lack := game.deck.cards_needed(game.options(), seats) - len(reading.cards)) > 0
    ]
    if lacks:
        console.print(f"To play alone, it lacks {', '.join(lacks)}.", soft_wrap=True)
