"""Count what is left."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice

from ofrenda.engine import MOST_SHARING, Award, Outcome, Seat
from ofrenda.games.defense.state import Table, Tally

_GRADES = (0.25, 0.5, 0.7, 0.9)
"""The share saved that earns each grade from 1 to 4."""
_AWARDS = 4
_FAIR_TRIAL = 5
"""Fewer shots than this say nothing about anyone's aim."""


def saved(table: Table, seat: Seat | None = None) -> Fraction:
    piles = [pile for pile in table.piles if seat in (None, table.heroes[pile.hero].seat)]
    return Fraction(sum(pile.offerings for pile in piles), len(piles) * table.pile_size)


def grade(table: Table) -> int:
    return bisect_right(_GRADES, float(saved(table)))


def winners(table: Table) -> tuple[Seat, ...]:
    """Offerings, then kills. Both are counted per hero, since a seat may run several."""

    def standing(seat: Seat) -> tuple[Fraction, Fraction]:
        kills = [hero.kills for hero in table.heroes if hero.seat == seat]
        return saved(table, seat), Fraction(sum(kills), len(kills))

    best = max(map(standing, range(table.seats)))
    return tuple(seat for seat in range(table.seats) if standing(seat) == best)


def outcome(table: Table) -> Outcome:
    won, seats = winners(table), range(table.seats)
    shots = sum(tally.shots for tally in table.tallies)
    return Outcome(
        winners=won,
        marigolds=tuple(min(grade(table), 3) + 2 * (seat in won) for seat in seats),
        stats={
            "saved": float(saved(table)),
            "rounds": table.round,
            "hit_rate": sum(tally.hits for tally in table.tallies) / max(shots, 1),
            "kills": sum(hero.kills for hero in table.heroes),
            "falls": sum(tally.falls for tally in table.tallies),
            **{f"saved_seat_{seat + 1}": float(saved(table, seat)) for seat in seats},
        },
        awards=tuple(islice(_awards(table), _AWARDS)),
    )


def _awards(table: Table) -> Iterator[Award]:
    def each(figure: Callable[[Tally], int]) -> list[int]:
        return [figure(tally) for tally in table.tallies]

    contests = {
        "best_shot": each(lambda t: 100 * t.hits // t.shots if t.shots >= _FAIR_TRIAL else 0),
        "good_neighbour": each(lambda tally: tally.rescues),
        "bravest": each(lambda tally: tally.attacks_faced),
        "long_shot": each(lambda tally: tally.longest_kill // 100),
        "monster_hunter": [hero.kills for hero in table.heroes],
        "night_walker": each(lambda tally: tally.travelled // 100),
    }
    for code, figures in contests.items():
        if best := max(figures):
            heroes = zip(table.heroes, figures, strict=True)
            seats = sorted({hero.seat for hero, figure in heroes if figure == best})
            if len(seats) <= MOST_SHARING:
                yield Award(code, tuple(seats), str(best))
