"""What a report says about any game: what a sweep changed, how long games last, and who wins."""

from collections.abc import Iterator
from statistics import NormalDist

from ofrenda.lab.report import charts
from ofrenda.lab.report.charts import Row
from ofrenda.lab.report.markup import Html, figure, folded, pair, section, table, tag, text
from ofrenda.lab.results import Finding, Results, name_of
from ofrenda.lab.statistics import Estimate, Key
from ofrenda.lab.studies import study_of
from ofrenda.lab.terminal import cells

_NO_CHANGE = Estimate(0, 0, 0)


def opening(results: Results) -> Iterator[Html]:
    plan, first = results.plan, results.findings[0]
    many = len(plan.variants)
    games = f"{results.total.games:,} games" + (f" of each of {many} variants" if many > 1 else "")
    fixed = [f"{k}={v}" for k, v in first.variant.settings.items() if k not in first.variant.swept]
    bots = f"{plan.players} seats ({', '.join(dict.fromkeys(plan.bots))})"
    yield text("p", " · ".join([games, bots, f"seed {plan.seed}", *fixed]), "lead")
    if results.stopped:
        yield text("p", f"The run stopped short of its {plan.games:,} games.", "warning")
    if results.unfinished:
        warning = (
            f"{results.unfinished:,} games did not finish. They count only as wins for nobody."
        )
        yield text("p", warning, "warning")
    for failure in results.total.failures:
        yield folded(f"Game {failure.number}: {failure.reason}", text("code", failure.command))
    if many == 1:
        yield tag("div", *_tiles(results, first), css="tiles")


def _tiles(results: Results, finding: Finding) -> Iterator[Html]:
    stats = finding.tally.estimates("stat")
    for name, (meaning, style) in study_of(results.plan.game).headlines.items():
        if estimate := stats.get(name):
            spread = f"95% interval {estimate.low:{style}} to {estimate.high:{style}}"
            number = text("p", f"{estimate.mean:{style}}", "number")
            yield tag("div", number, text("p", meaning), text("p", spread, "method"), css="tile")


def sections(results: Results) -> Iterator[Html]:
    if len(results.findings) > 1:
        note = (
            f"Each variant played the same seeds as {results.findings[0].variant.label}, and is "
            "compared with it game by game. A bar is a 95% interval: one that crosses the dashed "
            "line may be luck."
        )
        yield section("What changes", text("p", note, "lead"), pair(*_changes(results)))
    yield section("How it plays", *_length(results), pair(_seats(results), _bots(results)))


def _changes(results: Results) -> Iterator[Html]:
    first, *others = results.findings
    shown = {("stat", name): way for name, way in study_of(results.plan.game).headlines.items()}
    if len(bots := dict.fromkeys(results.plan.bots)) > 1:
        shown |= {("bot", bot): (f"games won by a {bot} seat", ".1%") for bot in bots}
    for key, (meaning, style) in shown.items():
        rows = [
            Row(other.variant.label, change, paint)
            for paint, other in enumerate(others, start=1)
            if (change := other.differences().get(key))
        ]
        if rows:
            rows.insert(0, Row(first.variant.label, _NO_CHANGE))
            chart = charts.intervals(rows, f"+{style}", mark=0)
            yield figure(meaning[0].upper() + meaning[1:], _verdict(results, key, style), chart)


def _verdict(results: Results, key: Key, style: str) -> str:
    first, *others = results.findings
    before = f"{first.figures()[key].mean:{style}}"
    changes = [(change, other) for other in others if (change := other.differences().get(key))]
    clear = [(change, other) for change, other in changes if not change.low <= 0 <= change.high]
    if not clear:
        return f"No clear change from {before}."
    change, other = max(clear, key=lambda found: abs(found[0].mean))
    way, after = "Up" if change.mean > 0 else "Down", other.figures()[key].mean
    return f"{way} from {before} to {after:{style}} with {other.variant.label}."


def _length(results: Results) -> Iterator[Html]:
    lengths = {found.variant.label: found.tally.counts_of("length") for found in results.findings}
    if series := {label: counts for label, counts in lengths.items() if counts}:
        unit, (label, counts) = study_of(results.plan.game).length, next(iter(series.items()))
        short, usual, long = charts.quantiles(counts, 0.05, 0.5, 0.95)
        subject = f"With {label}, a" if label else "A"
        finding = (
            f"{subject} typical game takes {usual} {unit}; nine in ten take {short} to {long}."
        )
        yield figure("Game length", finding, charts.histograms(series, unit))


def _wins(results: Results, topic: str) -> list[Row]:
    keys = [key for key in results.findings[0].figures() if key[0] == topic]
    return [
        Row(f"{name_of(key).removeprefix('wins, ')} {_values(found)}", found.figures()[key], paint)
        for key in keys
        for paint, found in enumerate(results.findings)
    ]


def _values(finding: Finding) -> str:
    values = [finding.variant.settings[key] for key in finding.variant.swept]
    return f"({', '.join(values)})" if values else ""


def _seats(results: Results) -> Html:
    rows = _wins(results, "seat")
    even = sum(row.estimate.mean for row in rows) / len(rows)
    method = "Dots are shares of games won, bars 95% intervals, and the dashed line the average."
    chart = charts.intervals(rows, ".1%", mark=even)
    return figure("Wins by seat", _fairness(results), chart, method)


def _fairness(results: Results) -> str:
    if len(set(results.plan.bots)) > 1:
        return "The seats hold different bots, so this is no test of fairness."
    wins = [set(found.tally.means_of("seat").values()) for found in results.findings]
    if all(len(different) == 1 for different in wins):
        return "Every seat won as often as every other."
    if results.total.games < 5 * results.plan.players:
        return "These are too few games to tell the seats apart."
    # With many seats, one of them would often stand out by luck alone.
    sure = NormalDist().inv_cdf(1 - 0.025 / (results.plan.players * len(results.findings)))
    for finding in results.findings:
        shares = [wins.mean for wins in finding.tally.means_of("seat").values()]
        even = sum(shares) / len(shares)
        seat = max(range(len(shares)), key=lambda seat: abs(shares[seat] - even))
        if abs(shares[seat] - even) > sure * (even * (1 - even) / results.total.games) ** 0.5:
            where = f" with {finding.variant.label}" if finding.variant.label else ""
            return f"Seat {seat + 1} wins {shares[seat]:.1%}{where}; the average is {even:.1%}."
    return "No seat does clearly better or worse than the rest."


def _bots(results: Results) -> Html:
    rows = _wins(results, "bot")
    if len(set(results.plan.bots)) == 1:
        finding = "Every seat holds the same bot. Name several in --bots to compare them."
    else:
        first_variant = (row for row in rows if row.paint == 0)
        best, second, *_ = sorted(first_variant, key=lambda row: -row.estimate.mean)
        doubt = "" if best.estimate.low > second.estimate.high else ", but the intervals overlap"
        finding = f"{best.label.strip()} leads, at {best.estimate.mean:.1%}{doubt}."
        if best.estimate.mean == second.estimate.mean:
            finding = f"No bot leads: the best are level, at {best.estimate.mean:.1%}."
    method = "The share of games that one seat with this bot won."
    return figure("Wins by bot", finding, charts.intervals(rows, ".1%", mark=0), method)


def sums(results: Results) -> Html:
    tables = []
    for finding in results.findings:
        changes = finding.differences()
        headings = ["Figure", "Mean", "95% interval", *(["Change", "95% interval"] * bool(changes))]
        rows = [
            [
                name_of(key),
                *cells(key, estimate),
                *(cells(key, changes[key], signed=True) if key in changes else ()),
            ]
            for key, estimate in finding.figures().items()
        ]
        tables.append(folded(finding.variant.label or "Show the table", table(headings, rows)))
    return section("Every figure", *tables)
