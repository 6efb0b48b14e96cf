"""Let bots play many games, and print the figures."""

import argparse

import msgspec
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from ofrenda.catalog import GAMES
from ofrenda.cli.usage import UsageError, game_options, whole_number
from ofrenda.engine import Game, IllegalMove
from ofrenda.lab.simulation import Simulation, Summary, simulate


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    add("--players", type=whole_number(1), default=4, metavar="N", help="seats (default 4)")
    add("--games", type=whole_number(1), default=100, metavar="N", help="games (default 100)")
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same figures")
    add("--language", choices=("en", "es"), default="en", help="of the words (default en)")
    add("--bots", metavar="NAME[,NAME...]", help="go to the seats in turn (default: the best)")
    add("--option", action="append", default=[], metavar="K=V", help="a game option; repeatable")
    add("--jobs", type=whole_number(1), default=1, metavar="N", help="processes (default 1)")
    add("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> None:
    game = GAMES[args.game]
    if args.players not in game.seats:
        raise UsageError(
            f"{game.id} seats {game.seats[0]} to {game.seats[-1]} players, not {args.players}"
        )
    options, bots = game_options(game, args.option), _bots(game, args.bots)
    simulation = Simulation(
        game.id, options, args.players, args.games, args.seed, args.language, bots
    )
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(f"Playing {game.id}", total=args.games)
        try:
            summary = simulate(simulation, args.jobs, lambda: progress.advance(task))
        except IllegalMove as refusal:
            raise UsageError(f"{game.id} refused to go on: {refusal}") from refusal
    if args.json:
        print(msgspec.json.encode(summary).decode())
    else:
        Console().print(_table(summary))


def _bots(game: Game, names: str | None) -> tuple[str, ...]:
    bots = tuple(names.split(",")) if names else (next(iter(game.bots)),)
    for bot in bots:
        if bot not in game.bots:
            raise UsageError(f"{game.id} has no bot {bot!r}; it has {', '.join(game.bots)}")
    return bots


def _table(summary: Summary) -> Table:
    table = Table(
        "",
        "mean",
        "95% interval",
        title=f"{summary.game}: {summary.games} games of {summary.players}",
        caption=f"{summary.moves} moves in {summary.seconds:.1f} s, "
        f"{summary.unfinished} unfinished",
        min_width=48,
    )
    for name, stat in summary.stats.items():
        table.add_row(name, f"{stat.mean:.3f}", f"{stat.low:.3f} to {stat.high:.3f}")
    table.add_section()
    for seat, share in enumerate(summary.wins_by_seat, start=1):
        table.add_row(f"wins, seat {seat}", f"{share:.1%}")
    for bot, share in summary.wins_by_bot.items():
        table.add_row(f"wins, {bot}", f"{share:.1%}")
    return table
