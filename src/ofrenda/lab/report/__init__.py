"""One self-contained page about a simulation. Needs the `lab` extra."""

from collections.abc import Iterator
from importlib.metadata import version

from ofrenda.lab.report import charts, overview, theme
from ofrenda.lab.report.markup import Html, folded, section, tag, text
from ofrenda.lab.results import Results
from ofrenda.lab.studies import module_of, study_of


def page(results: Results) -> str:
    plan = results.plan
    title = study_of(plan.game).title
    with charts.house_style():
        main = tag("main", *overview.sections(results), *_closer(results), overview.sums(results))
    command = plan.command(plan.variants, "--games", str(results.total.games))
    header = tag("header", text("h1", title), *overview.opening(results))
    footer = tag(
        "footer",
        text("p", "Bots played these games, and people will play differently. To repeat them:"),
        text("code", command),
        text("p", f"Ofrenda {version('ofrenda')}. Lilita One and Figtree: SIL Open Font License."),
    )
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        text("title", f"{title}: {results.total.games:,} simulated games"),
        tag("style", theme.style()),
    )
    body = tag("body", theme.papel_picado(), header, main, footer)
    return f'<!doctype html>\n<html lang="en">{head}{body}</html>\n'


def _closer(results: Results) -> Iterator[Html]:
    plots = module_of(results.plan.game, "ofrenda.lab.report.games")
    played = [finding for finding in results.findings if finding.tally.counts_of("length")]
    if plots and played:
        first, *others = played
        title = f"A closer look at {first.variant.label}" if others else "A closer look"
        rest = (folded(other.variant.label, *plots.figures(results, other)) for other in others)
        yield section(title, *plots.figures(results, first), *rest)
