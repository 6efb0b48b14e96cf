"""Open each skull, tell its chain, and see who goes to the fiesta."""

from collections import Counter

from msgspec.structs import replace

from ofrenda.engine import MOST_SHARING, Award, Chain, Link, Outcome, Step, Tagged
from ofrenda.games.fiesta.events import Judged, Opened, Told
from ofrenda.games.fiesta.state import Stage, State
from ofrenda.language import fold, load
from ofrenda.language.associations import closeness


def tell(state: State, beat: int) -> Step[State]:
    state = replace(state, stage=Stage.REVEALING, round=beat)
    index, told = state.telling()
    if index == len(state.skulls):
        return Step(replace(state, stage=Stage.OVER, wildest=_wildest(state)))
    skull = state.skulls[index]
    name, person = skull.character.name, skull.character.person
    event: Tagged
    if told == 0:
        event = Opened(name, person)
    elif told <= state.teeth:
        tooth = skull.teeth[told - 1]
        insisted = tooth.doubt is not None and not tooth.hurried
        event = Told(tooth.seat, tooth.word, tooth.skipped, insisted)
    else:
        card = state.card_on(index)
        event = Judged(name, state.is_appeased(index), card.name if card else None, person)
    return Step(state, (event,))


def outcome(state: State) -> Outcome:
    skulls = len(state.skulls)
    stats = {"appeased": state.appeased / skulls, "skulls": skulls, "grade": state.grade}
    return Outcome(
        winners=tuple(range(state.seats)) if state.appeased == skulls else (),
        marigolds=(5 - state.grade,) * state.seats,
        stats=stats | {"family": 1} if state.family else stats,
        awards=(*_matchmaker(state), *_wordsmith(state), *_wildest_chain(state)),
    )


def chains(state: State) -> tuple[Chain, ...]:
    """Only words that someone wrote. The best are the wildest, and those that led to a relative."""
    every = (
        Chain(
            skull.character.name,
            tuple(Link(tooth.seat, tooth.word) for tooth in skull.teeth if not tooth.skipped),
            skull.character.person,
            found=state.is_appeased(index),
            best=state.is_appeased(index) if skull.character.person else index == state.wildest,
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
    most = max(right.values(), default=0)
    best = tuple(sorted(seat for seat in right if right[seat] == most))
    return [Award("matchmaker", best, str(most))] if 0 < len(best) <= MOST_SHARING else []


def _wordsmith(state: State) -> list[Award]:
    written = [tooth for skull in state.skulls for tooth in skull.teeth if not tooth.skipped]
    longest = max(written, key=lambda tooth: len(tooth.word), default=None)
    return [Award("wordsmith", (longest.seat,), longest.word)] if longest else []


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
    return min(ends, key=lambda index: closeness(language, *ends[index]), default=None)


def _wildest_chain(state: State) -> list[Award]:
    if state.wildest is None:
        return []
    skull = state.skulls[state.wildest]
    writers = tuple(sorted(tooth.seat for tooth in skull.teeth if not tooth.skipped))
    return [Award("wildest_chain", writers, f"{skull.character.name} → {skull.word}")]
