"""In silence, lay each character on a skull or discard it."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat, Step, put
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import CardsDrawn, Placed
from ofrenda.games.fiesta.rules import voting
from ofrenda.games.fiesta.state import Laid, Stage, State


def form_circle(state: State, rng: Rng) -> Step[State]:
    pile = rng.shuffled([*(skull.character for skull in state.skulls), *state.deck])
    circle = rng.shuffled(state.skulls)
    return _draw(replace(state, stage=Stage.MATCHING, skulls=circle, deck=pile, own_names=()), 0)


def holders(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat, card in enumerate(state.hands) if card)


def lay(state: State, seat: Seat, skull: int | None, skipped: bool = False) -> Step[State]:
    card = state.hands[seat]
    if card is None:
        raise IllegalMove(Code.ALREADY_PLACED)
    if skull is not None and skull not in range(len(state.skulls)):
        raise IllegalMove(Code.NO_SUCH_SKULL)
    placed = Placed(seat, None if skull is None else state.skulls[skull].word, skipped)
    laid = (*state.laid, Laid(seat, card, skull, skipped))
    state = replace(state, hands=put(state.hands, seat, None), laid=laid)
    if holders(state):
        return Step(state, (placed,))
    onward = _draw(state, state.round + 1) if state.deck else voting.next_vote(state)
    return onward.after(placed)


def discard_hands(state: State) -> Step[State]:
    step = Step(state)
    for seat in holders(state):
        step = lay(step.state, seat, None, skipped=True).after(*step.events)
    return step


def _draw(state: State, draw: int) -> Step[State]:
    hands, pile = state.deck[: state.seats], state.deck[state.seats :]
    return Step(replace(state, round=draw, hands=hands, deck=pile), (CardsDrawn(draw),))
