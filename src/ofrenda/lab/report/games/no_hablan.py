"""No Hablan: each card's effect on winning, and where lives come from."""

import math
from collections import Counter
from collections.abc import Iterator

from ofrenda import art
from ofrenda.games.no_hablan.cards import DECK_OF, DECKS, Kind
from ofrenda.lab.report import charts
from ofrenda.lab.report.charts import Row
from ofrenda.lab.report.markup import Html, figure, pair
from ofrenda.lab.results import Finding, Results
from ofrenda.lab.statistics import Estimate, Tally

_SLIPS = {Kind.WORD, Kind.BLANK, Kind.WORD_MIRROR, Kind.TRIBE_CHIEF, Kind.MIRROR}


def figures(results: Results, finding: Finding) -> Iterator[Html]:
    tally = finding.tally
    yield from _cards(tally)
    games = sum(tally.counts_of("length").values())
    gained = _lives(tally.counts_of("gained"), games, "Where lives come from", "turquoise")
    lost = _lives(tally.counts_of("lost"), games, "Where lives go", "magenta")
    yield pair(*gained, *lost)
    yield _places(tally)


def effects(tally: Tally) -> dict[Kind, Estimate]:
    """How much likelier a win is after drawing a card than after any draw from its deck."""
    found, decks = {}, tally.means_of("drew from")
    for kind, draws in tally.means_of("drew").items():
        deck = decks[DECK_OF[kind]]
        effect = draws.mean - deck.mean
        # A card's draws are a sample, without replacement, of its deck's.
        variance = deck.mean * (1 - deck.mean) * (1 / draws.size - 1 / deck.size)
        margin = 1.96 * math.sqrt(variance)
        found[kind] = Estimate(effect, effect - margin, effect + margin)
    return found


def _cards(tally: Tally) -> Iterator[Html]:
    found = effects(tally)
    kinds = sorted(found, key=lambda kind: (DECKS.index(DECK_OF[kind]), -found[kind].mean))
    rows = [Row(_name(kind), found[kind], DECKS.index(DECK_OF[kind])) for kind in kinds]
    best = max(rows, key=lambda row: row.estimate.low)
    finding = "No card stands out yet: play more games."
    if best.estimate.low > 0:
        finding = f"Drawing {best.label} adds {100 * best.estimate.mean:.1f} points to your chance."
    yield figure(
        "Each card's effect on winning",
        finding,
        charts.intervals(rows, "+.1%", mark=0, width=charts.WIDE),
        "● action deck, ■ word deck, ◆ interruption deck. The win rate after drawing a card, less "
        "the win rate after any draw from its deck. Draws are chance, so a card gets no credit "
        "for being played by those who are already ahead.",
    )


def _lives(sources: dict[Kind | None, int], games: int, title: str, paint: str) -> Iterator[Html]:
    named: Counter[str] = Counter()
    for source, lives in sources.items():
        name = _name(source) if source else "Keeping silent"
        named[f"Slip: {name}" if source in _SLIPS else name] += lives
    if named:
        each = {name: lives / games for name, lives in named.most_common()}
        most, lives = named.most_common(1)[0]
        finding = f"{named.total() / games:.1f} a game; “{most}” makes {lives / named.total():.0%}."
        yield figure(title, finding, charts.bars(each, ".2f", paint), "Lives a game, all seats.")


def _places(tally: Tally) -> Html:
    rows = [
        Row(f"place {name.rpartition('_')[2]}", estimate)
        for name, estimate in tally.estimates("stat").items()
        if name.startswith("won_from_place_")
    ]
    first, last = rows[0].estimate.mean, rows[-1].estimate.mean
    return figure(
        "Wins by place in the turn order",
        f"Whoever starts wins {first:.1%}, and whoever goes last {last:.1%}.",
        charts.intervals(rows, ".1%", mark=1 / len(rows), width=charts.WIDE),
        "The first player is drawn by lot, so wins by seat cannot show this.",
    )


def _name(kind: Kind) -> str:
    cards = art.data("no-hablan")["cards"]
    name: str = cards[kind]["name"]["en"]
    is_shared = sum(card["name"]["en"] == name for card in cards.values()) > 1
    return f"{name} ({DECK_OF[kind]})" if is_shared else name
