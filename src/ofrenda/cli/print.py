"""Write a game as a PDF, to print, cut out and play on a table."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from ofrenda.catalog import GAMES
from ofrenda.cli.deck import add_choices, read_deck, require_cards
from ofrenda.cli.output import Output
from ofrenda.cli.usage import UsageError
from ofrenda.engine import Game, OwnDeck, Record
from ofrenda.lab.errors import LabError
from ofrenda.lab.variants import variants
from ofrenda.locales import LANGUAGES
from ofrenda.printing import Paper, make_pdf, unprintable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    add("--language", choices=LANGUAGES, default="en", help="of cards and rules (default en)")
    add("--deck", type=Path, metavar="FILE", help="your own deck, in place of the game's")
    add("--mixed", action="store_true", help="print the game's deck as well as your own")
    add("--paper", choices=get_args(Paper), type=str.lower, default="a4", help="default a4")
    add("--option", action="append", default=[], metavar="K=V", help="a game option; repeatable")
    add("--out", type=Path, required=True, metavar="FILE.pdf")
    add_choices(parser)


def run(args: argparse.Namespace) -> None:
    game = GAMES[args.game]
    options = _options(game, args.option)
    if args.mixed and not args.deck:
        raise UsageError("--mixed needs --deck")
    out = Output(args.out, "a PDF", b"%PDF-")
    out.check()
    deck = _own_deck(args, game, options) if args.deck else None
    out.write(make_pdf(game.id, args.language, args.paper, deck, options))


def _options(game: Game, pairs: list[str]) -> Record:
    """As the simulator reads them, so that a house rule that was tried there can be printed."""
    try:
        variant, *others = variants(game, pairs)
    except LabError as error:
        raise UsageError(str(error)) from error
    if others:
        raise UsageError(f"{variant.swept[0]} takes one value here")
    return variant.options


def _own_deck(args: argparse.Namespace, game: Game, options: Record) -> OwnDeck:
    path, mixed = args.deck, args.mixed
    reading = read_deck(path, game, args)
    require_cards(path, reading)
    notes = [str(problem) for problem in reading.problems]
    notes += [
        f"row {row}: no font has some of its letters, so they print as ?"
        for row, card in zip(reading.rows, reading.cards, strict=True)
        if unprintable(card.name + card.hint)
    ]
    assert game.deck
    lack, seats = min(
        (game.deck.cards_needed(options, n) - len(reading.cards), n) for n in game.seats
    )
    if lack > 0 and not mixed:
        notes.append(f"cards lacking for {seats} players: {lack}; --mixed adds the game's own")
    for note in notes:
        print(f"ofrenda: {path}: {note}", file=sys.stderr)
    return OwnDeck(reading.cards, mixed)
