"""Answer windows. They open whatever anyone holds, so that they give nothing away."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat
from ofrenda.games.no_hablan.cards import Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Log, Swapped
from ofrenda.games.no_hablan.pieces import Loss, Swap
from ofrenda.games.no_hablan.state import State


def open_for_loss(state: State, seat: Seat) -> State:
    earlier = state.loss(seat)
    return reopen(state, replace(earlier, lives=earlier.lives + 1) if earlier else Loss(0, seat, 1))


def reopen(state: State, loss: Loss) -> State:
    """Whatever changes a seat's window starts its clock again."""
    number = state.windows + 1
    others = close_loss(state, loss.seat).losses
    return replace(state, losses=(*others, replace(loss, id=number)), windows=number)


def close_loss(state: State, seat: Seat) -> State:
    return replace(state, losses=tuple(loss for loss in state.losses if loss.seat != seat))


def open_for_swap(state: State, seat: Seat, other: Seat) -> State:
    is_answerable = state.house.uses(Kind.EMPTY_COFFIN) and not state.house.real_cards
    number = state.windows + 1
    awaited = state.opponents(seat) if is_answerable else ()
    return replace(state, swap=Swap(number, (seat, other), awaited), windows=number)


def close_swap(state: State) -> State:
    return replace(state, swap=state.swap and replace(state.swap, awaited=()))


def wave(state: State, seat: Seat) -> State:
    if state.loss(seat):
        return close_loss(state, seat)
    if state.swap is None or seat not in state.swap.awaited:
        raise IllegalMove(Code.NOT_NOW)
    awaited = tuple(other for other in state.swap.awaited if other != seat)
    return replace(state, swap=replace(state.swap, awaited=awaited))


def swap_bodies(state: State, swap: Swap, log: Log) -> State:
    """Two people change places. Everything else, the turn included, stays where it was."""
    log.append(Swapped(swap.seats))
    a, b = swap.seats
    heir = [b if seat == a else a if seat == b else seat for seat in state.seats]
    return replace(
        state,
        swap=None,
        order=tuple(heir[seat] for seat in state.order),
        turn=heir[state.turn],
        lives=tuple(state.lives[seat] for seat in heir),
        hands=tuple(state.hands[seat] for seat in heir),
        marked=tuple(heir[seat] for seat in state.marked),
        words=tuple(replace(word, carrier=heir[word.carrier]) for word in state.words),
    )
