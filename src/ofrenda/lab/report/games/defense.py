"""The tower defense: offerings over time, and heat maps of kills and thefts."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, PowerNorm
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from ofrenda.art import colour
from ofrenda.games.defense.board import SIDE, SOLID, Terrain, apart
from ofrenda.games.defense.view import View
from ofrenda.lab.report import charts
from ofrenda.lab.report.markup import Html, figure, pair
from ofrenda.lab.results import Finding, Results
from ofrenda.lab.statistics import Tally
from ofrenda.lab.studies.defense import CELLS

_INCHES = SIDE / 100
_MARGIN = 2
"""Inches shown around the outermost mark."""


def figures(results: Results, finding: Finding) -> Iterator[Html]:
    yield _offerings(finding.tally)
    view, other = (results.plan.start(finding.variant, n).view(None) for n in (0, 1))
    is_fixed = view.village == other.village
    kills = _heat(finding.tally, "kills", "Where monsters fall", view, is_fixed)
    thefts = _heat(finding.tally, "thefts", "Where thieves stand", view, is_fixed)
    yield pair(*kills, *thefts)


def offerings_by_round(tally: Tally) -> list[Counter[int]]:
    """How many games had how many offerings left. A game that is over keeps its last count."""
    dawns = tally.counts_of("left at dawn")
    rounds: list[Counter[int]] = [Counter() for _ in range(max(dawns)[0] + 1)]
    for (number, left), games in tally.counts_of("left").items():
        rounds[number][left] += games
    for (number, left), games in dawns.items():
        for later in rounds[number:]:
            later[left] += games
    return rounds


def _offerings(tally: Tally) -> Html:
    rounds = offerings_by_round(tally)
    means = np.array([np.average(list(left), weights=list(left.values())) for left in rounds])
    bands = np.array([charts.quantiles(left, 0.05, 0.25, 0.75, 0.95) for left in rounds]).T
    axes, ink, numbers = charts.blank(charts.WIDE, 3.4), colour("marigold"), range(len(rounds))
    axes.fill_between(
        numbers, bands[0], bands[3], color=ink, alpha=0.15, lw=0, label="9 games in 10"
    )
    axes.fill_between(
        numbers, bands[1], bands[2], color=ink, alpha=0.35, lw=0, label="half of games"
    )
    axes.plot(numbers, means, color=ink, lw=3, label="mean")
    axes.set(xlabel="round", ylabel="offerings left", xmargin=0, ylim=(0, means[0] * 1.04))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    axes.legend(loc="lower left", reverse=True)
    finding = f"Of {means[0]:.0f} offerings, {means[-1]:.1f} see the dawn."
    if means[-1] < means[0]:
        finding += f" Round {np.diff(means).argmin() + 1} is the costliest."
    return figure("Offerings through the night", finding, charts.drawn(axes, finding))


def _heat(tally: Tally, topic: str, title: str, view: View, is_fixed: bool) -> Iterator[Html]:
    if not (cells := tally.counts_of(topic)):
        return
    games, inch = sum(tally.counts_of("length").values()), CELLS / _INCHES
    grid, reach = np.zeros((CELLS, CELLS)), Counter[int]()
    for (x, y), times in cells.items():
        grid[y, x] = times * inch**2 / games
        reach[int(apart((x + 0.5, y + 0.5), (CELLS / 2, CELLS / 2)) / inch) + 1] += times
    axes = charts.blank(charts.HALF, 4.3)
    glow = ("night", "plum", "magenta", "marigold", "bone")
    shades = LinearSegmentedColormap.from_list(topic, [colour(name) for name in glow])
    extent = (0, _INCHES, _INCHES, 0)
    image = axes.imshow(grid, shades, PowerNorm(0.5), extent=extent, interpolation="none")
    axes.figure.colorbar(image, shrink=0.8, label=f"{topic} a game, per square inch")
    _scenery(axes, view, is_fixed)
    shown = min(_INCHES / 2, max(reach) + _MARGIN)
    axes.set(xlim=(_INCHES / 2 - shown, _INCHES / 2 + shown), xlabel="inches")
    axes.set(ylim=axes.get_xlim()[::-1])
    (half,) = charts.quantiles(reach, 0.5)
    finding = (
        f"{reach.total() / games:.1f} {topic} a game, half within {half} inches of the centre."
    )
    scenery = "terrain" if is_fixed else "church; villages vary unless --option map=N fixes one"
    method = f"Rings are the piles. Outlines are the {scenery}."
    yield figure(title, finding, charts.drawn(axes, f"A heat map. {finding}"), method)


def _scenery(axes: Axes, view: View, is_fixed: bool) -> None:
    for piece in view.village.pieces:
        if is_fixed or piece.kind is Terrain.CHURCH:
            left, top, right, bottom = (along / 100 for along in piece.box)
            ink = colour("bone" if piece.kind in SOLID else "lime")
            outline = Rectangle((left, top), right - left, bottom - top, fill=False, color=ink)
            outline.set(linewidth=0.8, alpha=0.7)
            axes.add_patch(outline)
    across, down = np.array([pile.at for pile in view.piles]).T / 100
    axes.plot(across, down, "o", mfc="none", mec=colour("turquoise"), mew=1.5, ms=7)
