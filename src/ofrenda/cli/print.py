"""Write a game as a PDF, to print, cut out and play on a table."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from ofrenda.catalog import GAMES
from ofrenda.cli.deck import add_choices, read_deck, require_cards
from ofrenda.cli.output import Output
from ofrenda.cli.usage import UsageError
from ofrenda.decks import Reading
from ofrenda.engine import Game, IllegalMove, OwnDeck, Record, is_for_children
from ofrenda.family import Altar, cards
from ofrenda.family.limits import KEEPSAKE_MEGABYTES
from ofrenda.lab.errors import LabError
from ofrenda.lab.variants import variants
from ofrenda.locales import LANGUAGES
from ofrenda.printing import (
    NoSuchPart,
    Order,
    Paper,
    Plan,
    altar_pdf,
    has_kit,
    make_pdf,
    plan,
    takes_family,
)

_ALTAR = "altar"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=[*GAMES, _ALTAR], metavar="GAME", help=f"{', '.join(GAMES)} or {_ALTAR}")
    add("--language", choices=LANGUAGES, default="en", help="of cards and rules (default en)")
    add("--deck", type=Path, metavar="FILE", help="your own deck, in place of the game's")
    add("--mixed", action="store_true", help="print the game's deck as well as your own")
    add("--family", type=Path, metavar="KEEPSAKE", help="its dead, with their portraits")
    add("--only", action="append", default=[], metavar="PART[,PART...]", help="default: all")
    add("--paper", choices=get_args(Paper), type=str.lower, default="a4", help="default a4")
    add("--option", action="append", default=[], metavar="K=V", help="a game option; repeatable")
    add("--out", type=Path, required=True, metavar="FILE.pdf")
    add_choices(parser)


def run(args: argparse.Namespace) -> None:
    if args.mixed and not args.deck:
        raise UsageError("--mixed needs --deck")
    out = Output(args.out, "a PDF", b"%PDF-")
    out.check()
    altar = _altar(args.family) if args.family else Altar("", ())
    if args.game != _ALTAR:
        _print_game(args, altar, out)
    elif args.deck or args.option or args.only:
        raise UsageError("the altar takes no --deck, --option or --only")
    elif not altar.people:
        raise UsageError("the altar needs --family, with a keepsake that has someone in it")
    else:
        out.write(altar_pdf(altar, args.language, args.paper))


def _print_game(args: argparse.Namespace, altar: Altar, out: Output) -> None:
    game = GAMES[args.game]
    if not has_kit(game.id):
        raise UsageError(f"{game.id} has nothing to print")
    if args.family and not takes_family(game):
        raise UsageError(f"{game.id} has no cards for a family's dead")
    options = _options(game, args.option)
    reading = read_deck(args.deck, game, args) if args.deck else None
    if reading:
        require_cards(args.deck, reading)
    deck = OwnDeck(reading.cards, args.mixed) if reading else None
    only = tuple(part.strip() for parts in args.only for part in parts.lower().split(","))
    order = Order(game.id, options, args.language, args.paper, deck, altar.people, only)
    try:
        planned = plan(order)
    except NoSuchPart as error:
        raise UsageError("{} has no part {!r}, only {}".format(game.id, *error.args)) from error
    for note in _notes(order, reading, planned):
        print(f"ofrenda: {note}", file=sys.stderr)
    out.write(make_pdf(order))
    if out.path.is_file():  # and not a pipe, which may be this very output
        print(f"Wrote {out.path}: {planned.pages} page{'s' * (planned.pages > 1)}")


def _altar(path: Path) -> Altar:
    from ofrenda.family import keepsake  # with Pillow and Jinja, which no other command needs

    try:
        with path.open("rb") as file:
            whole = keepsake.read(file.read(KEEPSAKE_MEGABYTES * 2**20 + 1), "printed")
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except IllegalMove as error:
        raise UsageError(f"{path} cannot be read as a keepsake: {error}") from error
    pictures = {name: portrait.large for name, portrait in whole.portraits.items()}
    return cards.altar(whole.family, pictures)


def _options(game: Game, pairs: list[str]) -> Record:
    """As the simulator reads them, so that a house rule that was tried there can be printed."""
    try:
        variant, *others = variants(game, pairs)
    except LabError as error:
        raise UsageError(str(error)) from error
    if others:
        raise UsageError(f"{variant.swept[0]} takes one value here")
    return variant.options


def _notes(order: Order, reading: Reading | None, planned: Plan) -> Iterator[str]:
    rows = {}
    if reading:
        yield from map(str, reading.problems)
        rows = {c.name: f"row {n}: " for n, c in zip(reading.rows, reading.cards, strict=True)}
    for name in planned.unprintable:
        yield f'{rows.get(name, "")}no font has some letters of "{name}", so they print as ?'
    game, deck = GAMES[order.game], order.deck
    if game.deck and deck and not deck.mixed:
        count = len((deck.for_children() if is_for_children(order.options) else deck).cards)
        needed, seats = min((game.deck.cards_needed(order.options, n), n) for n in game.seats)
        if (lack := needed - count) > 0:
            yield f"cards lacking for {seats} players: {lack}; --mixed adds the game's own"
