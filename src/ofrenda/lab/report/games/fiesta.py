"""Fiesta: the appeased by level, by character and by constraint."""

from collections.abc import Iterator

from msgspec.structs import asdict

from ofrenda.lab.report import charts
from ofrenda.lab.report.charts import Row
from ofrenda.lab.report.markup import Html, figure, folded, pair, table
from ofrenda.lab.results import Finding, Results
from ofrenda.lab.statistics import Mean, Tally

_SHOWN = 12
_FAIR_TRIAL = 5
_FATES = {
    "appeased": "appeased",
    "misplaced": "laid on the wrong skull",
    "discarded": "discarded",
    "outvoted": "right, but voted off",
}


def figures(results: Results, finding: Finding) -> Iterator[Html]:
    yield pair(*_levels(results, finding), _fates(finding.tally))
    characters = finding.tally.means_of("character")
    yield pair(*_extremes(characters, "characters"))
    if constraints := finding.tally.means_of("constraint"):
        yield pair(*_extremes(constraints, "constraints"))
    rows = [
        (name, f"{fates.size:,}", f"{e.mean:.0%}", f"{e.low:.0%} to {e.high:.0%}")
        for name, fates in sorted(characters.items())
        for e in [fates.estimate()]
    ]
    headings = ("Character", "Games", "Appeased", "95% interval")
    yield folded(f"All {len(rows)} characters", table(headings, rows))


def _levels(results: Results, finding: Finding) -> Iterator[Html]:
    ours = asdict(finding.variant.options)
    levels = {
        options["level"]: appeased
        for other in (*results.findings, *results.asides)
        if (options := asdict(other.variant.options)) | {"level": ours["level"]} == ours
        if (appeased := other.tally.means_of("stat").get("appeased"))
    }
    if len(levels) > 1:
        rows = [Row(f"level {level}", levels[level].estimate()) for level in sorted(levels)]
        first, last = (f"{row.estimate.mean:.0%} at {row.label}" for row in (rows[0], rows[-1]))
        games = ", ".join(f"{levels[level].size:,}" for level in sorted(levels))
        yield figure(
            "Appeased by level",
            f"From {first} to {last}.",
            charts.intervals(rows, ".1%"),
            f"Each level reveals one more constraint. Games at each, on the same seeds: {games}.",
        )


def _fates(tally: Tally) -> Html:
    counts = tally.counts_of("fate")
    shares = {words: counts.get(fate, 0) / sum(counts.values()) for fate, words in _FATES.items()}
    usual = max(list(shares)[1:], key=shares.__getitem__)
    lost = 1 - shares["appeased"]
    finding = f"{lost:.0%} are lost, most often {usual}." if lost else "None is lost."
    return figure("What becomes of a skull's own card", finding, charts.bars(shares, ".1%"))


def _extremes(means: dict[str, Mean], kind: str) -> Iterator[Html]:
    """Ranked as if each had four more average games, or one lucky game would top the list."""
    usual = sum(m.mean * m.size for m in means.values()) / sum(m.size for m in means.values())

    def merit(name: str) -> tuple[float, str]:
        return (means[name].mean * means[name].size + 4 * usual) / (means[name].size + 4), name

    ranked, shown = sorted(means, key=merit), max(1, min(_SHOWN, len(means) // 2))
    for paint, end, names in ((1, "easiest", ranked[::-1][:shown]), (2, "hardest", ranked[:shown])):
        rows = [Row(name, means[name].estimate(), paint) for name in names]
        top = means[names[0]]
        finding = f"“{names[0]}”: {top.mean:.0%} appeased in {top.size:,} games."
        yield figure(
            f"The {end} {kind}",
            finding if top.size >= _FAIR_TRIAL else "Each came up too seldom to tell: play more.",
            charts.intervals(rows, ".0%", mark=usual),
            "The dashed line is the average. Those with few games rank nearer to it.",
        )
