"""Let bots play many games, and print the figures."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ofrenda.catalog import GAMES
from ofrenda.cli.output import Output
from ofrenda.cli.usage import UsageError, whole_number
from ofrenda.lab import terminal
from ofrenda.lab.batch import KEPT_FAILURES, Batch, Failure
from ofrenda.lab.errors import LabError, require
from ofrenda.lab.plan import Plan, make_plan
from ofrenda.lab.results import Results
from ofrenda.lab.simulation import simulate
from ofrenda.lab.workers import Processes, ThisProcess, Workers
from ofrenda.locales import LANGUAGES

_REPORT_OPENING = (
    b'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
    b'<meta name="viewport" content="width=device-width"><title>'
)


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
    report = args.report and Output(args.report, "a report", _REPORT_OPENING)
    try:
        plan = _plan(args)
        if args.replay is not None:
            for line in terminal.replay(plan, args.replay):
                print(line, flush=True)
            return
        if report:
            require("matplotlib", "lab", "--report")
            report.check()
        results = _simulate(plan, _workers(args))
    except LabError as error:
        raise UsageError(error) from error
    try:
        print(_json(results) if args.json else _tables(results), flush=True)
    except BrokenPipeError:
        pass  # Ctrl-C stops a whole pipeline, so whoever was to read the figures may be gone
    finally:
        if report:
            _write_report(results, report)
    _leave(results)


def _json(results: Results) -> str:
    return msgspec.json.encode(results.summary()).decode()


def _tables(results: Results) -> str:
    console = Console()
    with console.capture() as captured:
        console.print(*terminal.tables(results), sep="\n")
    return captured.get().rstrip("\n")


def _tell(news: str) -> None:
    with suppress(BrokenPipeError):
        print(news, file=sys.stderr, flush=True)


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


def _workers(args: argparse.Namespace) -> Workers:
    if args.cluster is not None:
        require("distributed", "cluster", "--cluster")
        from ofrenda.lab.cluster import Cluster

        cluster = Cluster(args.cluster)
        if not cluster.threads():
            _tell(f"Waiting for a worker to join {args.cluster}")
        return cluster
    return Processes(args.jobs) if (args.jobs or 1) > 1 else ThisProcess()


def _simulate(plan: Plan, workers: Workers) -> Results:
    console = Console(stderr=True, soft_wrap=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(f"Playing {plan.game_id}", total=plan.games)
    told: set[Failure] = set()

    def show(total: Batch) -> None:
        bar.update(task, completed=total.games)
        for failure in total.failures:
            if failure not in told and len(told) < KEPT_FAILURES:
                told.add(failure)
                _tell(f"Game {failure.number} failed: {failure.reason}")
                _tell(f"  Replay it: {failure.command}")

    with bar:
        return simulate(plan, workers, show)


def _write_report(results: Results, report: Output) -> None:
    from ofrenda.lab.report import page

    report.write(page(results).encode())
    _tell(f"Wrote {report.path}")


def _leave(results: Results) -> None:
    done = f"the figures are for {results.total.games:,} of {results.plan.games:,} games"
    if isinstance(results.stopped, KeyboardInterrupt):
        _tell(f"Interrupted: {done}.")
        raise results.stopped
    if results.stopped:
        sys.exit(f"ofrenda: {results.stopped}; {done}")
    if results.total.errors:
        sys.exit(f"ofrenda: games that failed: {results.total.errors:,}")
