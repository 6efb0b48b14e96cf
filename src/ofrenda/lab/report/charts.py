"""Charts, as inline SVG whose text is still text."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from itertools import cycle
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ofrenda.art import colour
from ofrenda.lab.report.markup import Html
from ofrenda.lab.statistics import Estimate

HALF, WIDE = 5.0, 10.4
"""Inches, chosen so that lettering is the same size in a half-width and a full-width figure."""
PAINTS = ("marigold", "turquoise", "magenta", "violet", "lime", "coral")
MARKERS = "osD^vP"
_BINS = 40


class Row(NamedTuple):
    label: str
    estimate: Estimate
    paint: int = 0
    """Picks a colour and a marker together."""


@contextmanager
def house_style() -> Iterator[None]:
    bone, plum = colour("bone"), colour("plum")
    settings: dict[Any, Any] = {
        "svg.fonttype": "none",
        "svg.hashsalt": "ofrenda",
        "font.size": 10.5,
        "text.parse_math": False,
        **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), bone),
        **dict.fromkeys(("axes.edgecolor", "grid.color"), plum),
        **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
        **{f"{axis}tick.major.size": 0 for axis in "xy"},
        "axes.axisbelow": True,
        "legend.frameon": False,
    }
    with matplotlib.rc_context(settings):
        yield


def blank(width: float, height: float) -> Axes:
    return Figure((width, height), layout="constrained").add_subplot()


def drawn(axes: Axes, description: str) -> Html:
    figure, out = axes.get_figure(root=True), io.StringIO()
    assert figure
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(out, format="svg", transparent=True, metadata=no_metadata)
    # Text was laid out in a wider face than the page's, so it always fits.
    svg = out.getvalue().partition("<svg ")[2].replace("'DejaVu Sans'", "Figtree, 'DejaVu Sans'")
    svg = f'<svg role="img" aria-label="{escape(description)}" {svg}'
    is_wide = figure.get_figwidth() > HALF
    return Html(f'<div class="wide" tabindex="0">{svg}</div>' if is_wide else svg)


def intervals(
    rows: Sequence[Row], style: str, *, mark: float | None = None, width: float = HALF
) -> Html:
    """A dot on its interval for each row, with the figure at the right. `mark` rules a line."""
    axes = blank(width, 0.55 + 0.3 * len(rows))
    for place, (_, estimate, paint) in enumerate(rows):
        ink, marker = colour(PAINTS[paint % len(PAINTS)]), MARKERS[paint % len(MARKERS)]
        span = (estimate.low, estimate.high)
        axes.plot(span, (place, place), color=ink, lw=5, alpha=0.45, solid_capstyle="round")
        axes.plot(estimate.mean, place, marker, color=ink, ms=8)
    if mark is not None:
        axes.axvline(mark, color=colour("wax"), lw=1, ls=(0, (3, 3)))
    axes.set_yticks(range(len(rows)), [_short(row.label) for row in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    figures = [f"{row.estimate.mean:{style}}" for row in rows]
    right = axes.secondary_yaxis("right")
    right.set_yticks(range(len(rows)), figures, weight="bold")
    right.spines["right"].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(round(width * 0.8), steps=[1, 2, 5, 10]))
    if style.endswith("%"):
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x")
    return drawn(axes, "; ".join(f"{row.label}: {n}" for row, n in zip(rows, figures, strict=True)))


def bars(amounts: Mapping[str, float], style: str, paint: str = "marigold") -> Html:
    axes = blank(HALF, 0.3 + 0.3 * len(amounts))
    figures = [f"{amount:{style}}" for amount in amounts.values()]
    drawn_bars = axes.barh(list(amounts), list(amounts.values()), 0.65, color=colour(paint))
    axes.bar_label(drawn_bars, figures, padding=5, weight="bold")
    axes.set(xticks=[], ylim=(len(amounts) - 0.4, -0.6), xmargin=0.15)
    axes.spines["bottom"].set_visible(False)
    return drawn(axes, "; ".join(map(": ".join, zip(amounts, figures, strict=True))))


def histograms(series: Mapping[str, Mapping[int, int]], unit: str) -> Html:
    axes = blank(WIDE, 3)
    least, most = min(map(min, series.values())), max(map(max, series.values()))
    step = (most - least) // _BINS + 1
    edges = np.arange(least, most + step + 1, step) - 0.5
    dashes = cycle(("-", "--", ":", "-."))
    for (label, counts), paint in zip(series.items(), cycle(PAINTS), strict=False):
        games = np.histogram(list(counts), edges, weights=list(counts.values()))[0]
        shares, ink = games / games.sum(), colour(paint)
        if len(series) == 1:
            axes.bar(edges[:-1] + step / 2, shares, 0.88 * step, color=ink)
        else:
            axes.stairs(shares, edges, color=ink, lw=2, ls=next(dashes), label=_short(label))
            axes.stairs(shares, edges, color=ink, alpha=0.12, fill=True)
    if len(series) > 1:
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), ncols=1 + len(series) // 12)
    axes.set(xlabel=unit, ylabel="share of games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")
    return drawn(axes, f"Games by length, from {least} to {most} {unit}")


def quantiles(counts: Mapping[int, int], *shares: float) -> list[int]:
    values, weights = list(counts), list(counts.values())
    order = np.argsort(values)
    reached = np.cumsum(np.array(weights)[order])
    return [values[order[place]] for place in reached.searchsorted(reached[-1] * np.array(shares))]


def _short(label: str) -> str:
    return label if len(label) <= 32 else f"{label[:11]}…{label[-20:]}"
