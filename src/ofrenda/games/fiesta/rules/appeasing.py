"""Open each skull, tell its chain, and see who goes to the fiesta."""

from collections import Counter

from msgspec.structs import replace

from ofrenda.engine import MOST_SHARING, Award, Outcome, Step, Tagged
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
    event: Tagged
    if told == 0:
        event = Opened(skull.character.name)
    elif told <= state.teeth:
        event = Told(skull.teeth[told - 1].seat, skull.teeth[told - 1].word)
    else:
        event = Judged(skull.character.name, state.is_appeased(index))
    return Step(state, (event,))


def outcome(state: State) -> Outcome:
    skulls = len(state.skulls)
    return Outcome(
        winners=tuple(range(state.seats)) if state.appeased == skulls else (),
        marigolds=(5 - state.grade,) * state.seats,
        stats={"appeased": state.appeased / skulls, "skulls": skulls, "grade": state.grade},
        awards=(*_matchmaker(state), *_wordsmith(state), *_wildest_chain(state)),
    )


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
        if not skull.teeth[0].skipped and fold(skull.teeth[0].word) != fold(skull.word)
    }
    return min(ends, key=lambda index: closeness(language, *ends[index]), default=None)


def _wildest_chain(state: State) -> list[Award]:
    if state.wildest is None:
        return []
    skull = state.skulls[state.wildest]
    writers = tuple(sorted(tooth.seat for tooth in skull.teeth if not tooth.skipped))
    return [Award("wildest_chain", writers, f"{skull.character.name} → {skull.word}")]
