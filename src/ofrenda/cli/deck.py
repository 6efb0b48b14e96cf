"""Check a deck of your own, as the lobby would read it."""

import argparse
import io
import sys
from pathlib import Path

import msgspec
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ofrenda.catalog import GAMES
from ofrenda.cli.usage import UsageError
from ofrenda.decks import MAX_BYTES, BadDeck, Reading, read_file
from ofrenda.engine import Game


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    add = actions.add_parser("check", help=__doc__, description=__doc__).add_argument
    add("file", type=Path, metavar="FILE", help="CSV, TSV, XLSX or plain text")
    add("--game", choices=GAMES, metavar="GAME", help="default: the one that the file seems for")
    add("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> None:
    game = GAMES.get(args.game)
    reading = read_deck(args.file, game)
    game = game or _game_for(reading)
    if args.json:
        problems = [
            {**msgspec.structs.asdict(found), "message": str(found)} for found in reading.problems
        ]
        report = {"game": game.id, "cards": reading.cards, "problems": problems}
        # As bytes, since JSON is UTF-8 whatever the terminal's code page.
        sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    else:
        _show(reading, game)
    require_cards(args.file, reading)


def read_deck(path: Path, game: Game | None) -> Reading:
    if game and game.deck is None:
        raise UsageError(f"{game.id} has no deck that you can replace")
    try:
        with path.open("rb") as file:
            return read_file(
                file.read(MAX_BYTES + 1), game.deck.kind if game and game.deck else None
            )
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
