"""Look back on the night: who stole, and the one habit that would have saved the most."""

from collections import Counter

from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.rules import dawn
from ofrenda.games.defense.state import State
from ofrenda.games.defense.view import Lesson, Review


def review(state: State) -> Review:
    stolen = Counter(theft.suit for theft in state.thefts)
    unmet = max(stolen, key=lambda suit: (stolen[suit], -state.felled[suit]), default=None)
    return Review(state.thefts, state.felled, unmet, _lesson(state, stolen))


def _lesson(state: State, stolen: Counter[Suit]) -> Lesson:
    """Habits are judged by the people's heroes, since bots take no advice."""
    seats = state.people or range(state.seats)
    tallies = [t for t, hero in zip(state.tallies, state.heroes, strict=True) if hero.seat in seats]
    if dawn.grade(state) == dawn.BEST_GRADE:
        return Lesson.TRY_HARDER_NIGHT
    if 3 * sum(tally.turns_out for tally in tallies) < state.round * len(tallies):
        return Lesson.GO_OUT
    if sum(tally.falls for tally in tallies) > len(tallies):
        return Lesson.STICK_TOGETHER
    if 2 * sum(tally.long_shots for tally in tallies) > sum(tally.shots for tally in tallies):
        return Lesson.GET_CLOSER
    if 2 * max(stolen.values(), default=0) > stolen.total():
        return Lesson.COVER_THE_CORNER
    return Lesson.THIEVES_FIRST
