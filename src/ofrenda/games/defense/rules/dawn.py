"""Count what is left."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice

from ofrenda.engine import MOST_SHARING, Award, Outcome, Seat
from ofrenda.games.defense.state import State, Tally

_GRADES = (0.25, 0.5, 0.7, 0.9)
"""The share saved that earns each grade from 1 to 4."""
BEST_GRADE = len(_GRADES)
_HELD_ON = 2
"""The grade at which a table that plays together has won."""
_AWARDS = 4
_FAIR_TRIAL = 5
"""Fewer shots than this say nothing about anyone's aim."""


def saved(state: State, seat: Seat | None = None) -> Fraction:
    piles = [pile for pile in state.piles if seat in (None, state.heroes[pile.hero].seat)]
    return Fraction(sum(pile.offerings for pile in piles), len(piles) * state.pile_size)


def grade(state: State) -> int:
    return bisect_right(_GRADES, float(saved(state)))


def winners(state: State) -> tuple[Seat, ...]:
    """Offerings, then kills. Both are counted per hero, since a seat may run several."""
    if state.night.together:
        return tuple(range(state.seats)) if grade(state) >= _HELD_ON else ()
    if ledger := state.ledger:
        return tuple(
            sorted({state.heroes[n].seat for n in ledger.champions if not ledger.names[n]})
        )

    def standing(seat: Seat) -> tuple[Fraction, Fraction]:
        kills = [hero.kills for hero in state.heroes if hero.seat == seat]
        return saved(state, seat), Fraction(sum(kills), len(kills))

    best = max(map(standing, range(state.seats)))
    return tuple(seat for seat in range(state.seats) if standing(seat) == best)


def outcome(state: State) -> Outcome:
    won, seats = winners(state), range(state.seats)
    shots = sum(tally.shots for tally in state.tallies)
    return Outcome(
        winners=won,
        marigolds=tuple(min(grade(state), 3) + 2 * (seat in won) for seat in seats),
        stats={
            "saved": float(saved(state)),
            "rounds": state.round,
            "hit_rate": sum(tally.hits for tally in state.tallies) / max(shots, 1),
            "kills": sum(hero.kills for hero in state.heroes),
            "falls": sum(tally.falls for tally in state.tallies),
            **{f"saved_seat_{seat + 1}": float(saved(state, seat)) for seat in seats},
        },
        awards=() if state.ledger else tuple(islice(_awards(state), _AWARDS)),
    )


def _awards(state: State) -> Iterator[Award]:
    def each(figure: Callable[[Tally], int]) -> list[int]:
        return [figure(tally) for tally in state.tallies]

    contests = {
        "best_shot": each(lambda t: 100 * t.hits // t.shots if t.shots >= _FAIR_TRIAL else 0),
        "good_neighbour": each(lambda tally: tally.rescues),
        "bravest": each(lambda tally: tally.attacks_faced),
        "long_shot": each(lambda tally: tally.longest_kill // 100),
        "monster_hunter": [hero.kills for hero in state.heroes],
        "night_walker": each(lambda tally: tally.travelled // 100),
    }
    for code, figures in contests.items():
        if best := max(figures):
            heroes = zip(state.heroes, figures, strict=True)
            seats = sorted({hero.seat for hero, figure in heroes if figure == best})
            if len(seats) <= MOST_SHARING:
                yield Award(code, tuple(seats), str(best))
