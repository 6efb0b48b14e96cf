"""Results and replays as text."""

from collections.abc import Iterator

import msgspec
from rich import box
from rich.table import Column, Table
from rich.text import Text

from ofrenda.engine import Tagged
from ofrenda.lab.plan import Plan
from ofrenda.lab.results import Finding, Results, name_of
from ofrenda.lab.statistics import Estimate, Key


def tables(results: Results) -> Iterator[Table | Text]:
    plan, (first, *others) = results.plan, results.findings
    each = " for each variant" if others else ""
    games = f"{results.total.games:,} games{each}, {plan.players} players, seed {plan.seed}"
    yield Text(f"{plan.game_id}: {games}", style="bold")
    for finding in (first, *others):
        yield _table(finding)
    if others:
        yield Text(f"Changes are from {first.variant.label}, game by game on the same seeds.")
        yield Text("* marks a change whose interval leaves out zero.")
    if results.total.games == 1:
        yield Text("One game says very little, hence the wide intervals.")
    pace = f"{results.moves:,} moves in {results.seconds:.1f} s"
    yield Text(f"{pace}; {results.unfinished:,} games unfinished")


def _table(finding: Finding) -> Table:
    differences = finding.differences()
    headings = ["mean", "95% interval", *(["change", "95% interval"] if differences else [])]
    columns = (Column(heading, justify="right", overflow="fold") for heading in headings)
    table = Table(Column(overflow="fold"), *columns, box=box.SIMPLE, title_justify="left")
    table.title = Text(finding.variant.label, style="bold") or None
    topic = "stat"
    for key, estimate in finding.figures().items():
        if key[0] != topic:
            topic = key[0]
            table.add_section()
        change = cells(key, differences[key], signed=True) if key in differences else ()
        table.add_row(Text(name_of(key)), *cells(key, estimate), *change)
    return table


def cells(key: Key, estimate: Estimate, *, signed: bool = False) -> tuple[str, str]:
    """A mean and its interval, to as many places as are worth reading."""
    places = ".1f" if max(-estimate.low, estimate.high) >= 5 else ".3f"
    style = ("+" if signed else "") + (places if key[0] == "stat" else ".1%")
    star = "* " if signed and not estimate.low <= 0 <= estimate.high else ""
    return f"{star}{estimate.mean:{style}}", f"{estimate.low:{style}} to {estimate.high:{style}}"


def replay(plan: Plan, number: int) -> Iterator[str]:
    """One game, a line for each move and each event. Whatever it raises is let through."""
    bots = plan.bot_by_seat
    for variant in plan.variants:
        yield f"game {number} {variant.label}".strip()
        for match, seat, move in plan.turns(variant, number):
            if seat is not None and move is not None:
                yield f"{match.number:5} seat {seat} ({bots[seat]}): {_json(move)}"
            else:
                yield f"{match.number:5} {'a clock runs out' if match.number else 'the deal'}"
            yield from (f"{'':8}{_json(event)}" for event in match.events)
        yield f"outcome: {msgspec.json.encode(match.outcome).decode()}"


def _json(tagged: Tagged) -> str:
    return msgspec.json.format(msgspec.json.encode(tagged), indent=0).decode()
