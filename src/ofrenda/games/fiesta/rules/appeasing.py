"""How the game ended: who was appeased, the awards, and the chains to keep."""

from collections import Counter

from msgspec.structs import replace

from ofrenda.engine import MOST_SHARING, Award, Chain, Link, Outcome, Seat
from ofrenda.games.fiesta.state import Stage, State
from ofrenda.games.fiesta.view import Tooth
from ofrenda.language import fold, load
from ofrenda.language.associations import closeness

_WILD = 0.1
"""Chains whose ends are closer than this have not strayed enough for an award."""


def finish(state: State) -> State:
    return replace(state, stage=Stage.OVER, wildest=_wildest(state))


def outcome(state: State) -> Outcome:
    skulls = len(state.skulls)
    stats = {"appeased": state.appeased / skulls, "skulls": skulls, "grade": state.grade}
    return Outcome(
        winners=tuple(range(state.seats)) if state.appeased == skulls else (),
        marigolds=(5 - state.grade,) * state.seats,
        stats=stats | {"family": 1} if state.family else stats,
        awards=(
            *_wordsmiths(state),
            *_crowd_pleaser(state),
            *_matchmaker(state),
            *_wildest_chain(state),
        ),
    )


def chains(state: State) -> tuple[Chain, ...]:
    """Only words that someone wrote.

    The best are those that led to a relative, the wildest, and any with the best-loved word.
    """
    loved = set(_best_loved(state))
    every = (
        Chain(
            skull.character.name,
            tuple(Link(tooth.seat, tooth.word) for tooth in skull.teeth if not tooth.skipped),
            skull.character.person,
            found=state.is_appeased(index),
            best=index == state.wildest
            or not loved.isdisjoint(skull.teeth)
            or (bool(skull.character.person) and state.is_appeased(index)),
        )
        for index, skull in enumerate(state.skulls)
    )
    return tuple(chain for chain in every if chain.links)


def _matchmaker(state: State) -> list[Award]:
    right = Counter(
        laid.seat
        for laid in state.laid
        if laid.skull is not None and laid.card == state.skulls[laid.skull].character
    )
    return _for_the_most("matchmaker", right)


def _best_loved(state: State) -> list[Tooth]:
    teeth = [tooth for skull in state.skulls for tooth in skull.teeth if tooth.loved_by]
    most = max((len(tooth.loved_by) for tooth in teeth), default=0)
    best = [tooth for tooth in teeth if len(tooth.loved_by) == most]
    return best if len(best) <= MOST_SHARING else []


def _wordsmiths(state: State) -> list[Award]:
    return [Award("wordsmith", (tooth.seat,), tooth.word) for tooth in _best_loved(state)]


def _crowd_pleaser(state: State) -> list[Award]:
    """For marigolds on several words, since one word has an award of its own."""
    loved = [tooth for skull in state.skulls for tooth in skull.teeth if tooth.loved_by]
    marigolds = Counter(tooth.seat for tooth in loved for _ in tooth.loved_by)
    words = Counter(tooth.seat for tooth in loved)
    award = _for_the_most("crowd_pleaser", marigolds)
    return [each for each in award if all(words[seat] > 1 for seat in each.seats)]


def _for_the_most(code: str, counts: Counter[Seat]) -> list[Award]:
    """One of anything is no feat."""
    most = max(counts.values(), default=0)
    best = tuple(sorted(seat for seat in counts if counts[seat] == most))
    return [Award(code, best, str(most))] if most > 1 and len(best) <= MOST_SHARING else []


def _wildest(state: State) -> int | None:
    """Stored in the state, so that a later change to the word lists cannot change the award."""
    language = load(state.language)
    ends = {
        index: (skull.teeth[0].word, skull.word)
        for index, skull in enumerate(state.skulls)
        if not skull.character.person  # the award is a joke, so it is never about a relative
        and not skull.teeth[0].skipped
        and fold(skull.teeth[0].word) != fold(skull.word)
    }
    close = {index: closeness(language, *words) for index, words in ends.items()}
    return min(
        (index for index in close if close[index] < _WILD), key=close.__getitem__, default=None
    )


def _wildest_chain(state: State) -> list[Award]:
    if state.wildest is None:
        return []
    skull = state.skulls[state.wildest]
    writers = tuple(sorted(tooth.seat for tooth in skull.teeth if not tooth.skipped))
    return [Award("wildest_chain", writers, f"{skull.character.name} → {skull.word}")]
