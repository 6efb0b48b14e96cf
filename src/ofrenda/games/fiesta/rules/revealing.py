"""Open each skull and tell its chain. The show runs by itself, and can be held or taken back."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Pace, Seat, Step, Tagged, Wait, put
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import Judged, Loved, Opened, Told
from ofrenda.games.fiesta.moves import Love
from ofrenda.games.fiesta.rules import appeasing
from ofrenda.games.fiesta.state import Stage, State


def tell(state: State, beat: int) -> Step[State]:
    state = replace(state, stage=Stage.REVEALING, round=beat)
    index, told = state.telling()
    if index == len(state.skulls):
        return Step(appeasing.finish(state))
    event = _event(state, index, told)
    if state.is_brisk and told <= state.teeth and not _opens_on_a_relative(state):
        return tell(state, beat + 1).after(event)
    return Step(state, (event,))


def wait(state: State) -> Wait:
    detour = f".{state.detours}" if state.detours else ""
    return Wait(f"reveal:{state.round}{detour}", (), _pace(state))


def go_on(state: State) -> Step[State]:
    if state.revisiting is None:
        return tell(state, state.round + 1)
    following = state.revisiting + 1
    return Step(_revisit(state, following if following < state.telling()[0] else None))


def go_back(state: State) -> Step[State]:
    showing = state.telling()[0] if state.revisiting is None else state.revisiting
    if showing == 0:
        raise IllegalMove(Code.NO_SUCH_SKULL)
    return Step(replace(_revisit(state, showing - 1), held=True))


def hold(state: State, held: bool) -> Step[State]:
    return Step(replace(state, held=held))


def love(state: State, seat: Seat, move: Love) -> Step[State]:
    is_a_word = move.skull >= 0 and move.tooth in range(state.teeth)
    if not is_a_word or (move.skull, move.tooth) >= state.telling():
        raise IllegalMove(Code.NOT_TO_LOVE)
    skull = state.skulls[move.skull]
    tooth = skull.teeth[move.tooth]
    if tooth.skipped or seat in (tooth.seat, *tooth.loved_by):
        raise IllegalMove(Code.NOT_TO_LOVE)
    loved = replace(tooth, loved_by=(*tooth.loved_by, seat))
    skull = replace(skull, teeth=put(skull.teeth, move.tooth, loved))
    return Step(
        replace(state, skulls=put(state.skulls, move.skull, skull)), (Loved(seat, tooth.word),)
    )


def _event(state: State, index: int, told: int) -> Tagged:
    skull = state.skulls[index]
    name, person = skull.character.name, skull.character.person
    if told == 0:
        return Opened(name, person)
    if told <= state.teeth:
        tooth = skull.teeth[told - 1]
        insisted = tooth.doubt is not None and not tooth.hurried
        return Told(tooth.seat, tooth.word, tooth.skipped, insisted)
    card = state.card_on(index)
    return Judged(name, state.is_appeased(index), card.name if card else None, person)


def _opens_on_a_relative(state: State) -> bool:
    index, told = state.telling()
    return told == 0 and state.skulls[index].character.person is not None


def _pace(state: State) -> Pace:
    if state.held:
        return Pace.SHOW
    if state.revisiting is not None:
        return Pace.LINGER
    if _opens_on_a_relative(state):
        return Pace.STORY
    # The very first beat also shows how the last vote went.
    is_a_lot_to_read = state.round == 0 or state.telling()[1] > state.teeth
    return Pace.LINGER if is_a_lot_to_read else Pace.TELL


def _revisit(state: State, skull: int | None) -> State:
    return replace(state, revisiting=skull, detours=state.detours + 1)
