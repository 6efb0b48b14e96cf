"""Let bots play many games, and print the figures."""

import argparse
import os
import sys
from pathlib import Path

import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ofrenda.catalog import GAMES
from ofrenda.cli.usage import UsageError, whole_number
from ofrenda.lab import terminal
from ofrenda.lab.batch import KEPT_FAILURES, Batch, Failure
from ofrenda.lab.errors import LabError, require
from ofrenda.lab.plan import Plan, make_plan
from ofrenda.lab.results import Results
from ofrenda.lab.simulation import simulate
from ofrenda.lab.workers import Processes, ThisProcess, Workers
from ofrenda.locales import LANGUAGES


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    add("--players", type=whole_number(1), default=4, metavar="N", help="seats (default 4)")
    add("--games", type=whole_number(1, 10**12), default=100, metavar="N", help="(default 100)")
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same figures")
    add("--language", choices=LANGUAGES, default="en", help="of the words (default en)")
    add("--bots", metavar="NAME[,NAME...]", help="to the seats in turn; module:Class is your own")
    add("--option", action="append", default=[], metavar="K=V", help="K=A,B,C compares; repeatable")
    add("--tuning", metavar="FILE", help="card counts or combat numbers, as JSON or TOML")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--jobs", type=whole_number(1, 512), metavar="N", help="processes (default 1)")
    where("--cluster", metavar="ADDRESS", help="a Dask scheduler")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--report", type=Path, metavar="FILE.html", help="also write a page of plots")
    add("--replay", type=whole_number(0), metavar="N", help="show game N move by move instead")


def run(args: argparse.Namespace) -> None:
    try:
        plan = _plan(args)
        if args.replay is not None:
            _replay(plan, args.replay)
            return
        if args.report:
            require("matplotlib", "lab", "--report")
            _check_writable(args.report)
        results = _simulate(plan, _workers(args))
    except LabError as error:
        raise UsageError(error) from error
    if args.json:
        print(msgspec.json.encode(results.summary()).decode())
    else:
        Console().print(*terminal.tables(results), sep="\n")
    if args.report:
        _write_report(results, args.report)
    _leave(results)


def _plan(args: argparse.Namespace) -> Plan:
    bots = [name.strip() for name in args.bots.split(",")] if args.bots else []
    if any(":" in name for name in bots):
        sys.path.append(str(Path.cwd()))
    return make_plan(
        GAMES[args.game],
        players=args.players,
        games=args.games,
        seed=args.seed,
        language=args.language,
        bots=bots,
        options=[*args.option, *([f"tuning={args.tuning}"] if args.tuning else [])],
        detailed=args.report is not None,
    )


def _replay(plan: Plan, number: int) -> None:
    try:
        for line in terminal.replay(plan, number):
            print(line, flush=True)
    except BrokenPipeError:  # Its reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _workers(args: argparse.Namespace) -> Workers:
    if args.cluster is not None:
        require("distributed", "cluster", "--cluster")
        from ofrenda.lab.cluster import Cluster

        cluster = Cluster(args.cluster)
        if not cluster.threads():
            print(f"Waiting for a worker to join {args.cluster}", file=sys.stderr)
        return cluster
    return Processes(args.jobs) if (args.jobs or 1) > 1 else ThisProcess()


def _simulate(plan: Plan, workers: Workers) -> Results:
    console = Console(stderr=True, soft_wrap=True, markup=False, highlight=False, emoji=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(f"Playing {plan.game_id}", total=plan.games)
    told: set[Failure] = set()

    def show(total: Batch) -> None:
        bar.update(task, completed=total.games)
        for failure in total.failures:
            if failure not in told and len(told) < KEPT_FAILURES:
                told.add(failure)
                console.print(f"Game {failure.number} failed: {failure.reason}")
                console.print(f"  Replay it: {failure.command}")

    with bar:
        return simulate(plan, workers, show)


def _check_writable(path: Path) -> None:
    """Before the games, which may take hours."""
    if path.is_dir():
        raise UsageError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise UsageError(f"cannot write {path}: there is no folder {path.parent}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UsageError(f"cannot write {path}: permission denied")


def _write_report(results: Results, path: Path) -> None:
    from ofrenda.lab.report import page

    try:
        path.write_text(page(results), "utf-8")
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
    print(f"Wrote {path}", file=sys.stderr)


def _leave(results: Results) -> None:
    done = f"the figures are for {results.total.games:,} of {results.plan.games:,} games"
    if isinstance(results.stopped, KeyboardInterrupt):
        print(f"Interrupted: {done}.", file=sys.stderr)
        raise results.stopped
    if results.stopped:
        sys.exit(f"ofrenda: {results.stopped}; {done}")
    if results.total.errors:
        sys.exit(f"ofrenda: games that failed: {results.total.errors:,}")
