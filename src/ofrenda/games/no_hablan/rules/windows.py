"""Answer windows. They open whatever anyone holds, so that they give nothing away."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Log, Swapped
from ofrenda.games.no_hablan.pieces import Loss, Swap
from ofrenda.games.no_hablan.state import Table


def open_for_loss(table: Table, seat: Seat) -> Table:
    earlier = table.loss(seat)
    return reopen(table, replace(earlier, lives=earlier.lives + 1) if earlier else Loss(0, seat, 1))


def reopen(table: Table, loss: Loss) -> Table:
    """Whatever changes a seat's window starts its clock again."""
    number = table.windows + 1
    others = close_loss(table, loss.seat).losses if table.losses else ()
    return replace(table, losses=(*others, replace(loss, id=number)), windows=number)


def close_loss(table: Table, seat: Seat) -> Table:
    return replace(table, losses=tuple([loss for loss in table.losses if loss.seat != seat]))


def open_for_swap(table: Table, seat: Seat, other: Seat) -> Table:
    """Only the expansion has a card that answers a Body swap."""
    number = table.windows + 1
    awaited = table.opponents(seat) if table.house.expansion else ()
    return replace(table, swap=Swap(number, (seat, other), tuple(awaited)), windows=number)


def close_swap(table: Table) -> Table:
    return replace(table, swap=table.swap and replace(table.swap, awaited=()))


def wave(table: Table, seat: Seat) -> Table:
    if table.loss(seat):
        return close_loss(table, seat)
    if table.swap is None or seat not in table.swap.awaited:
        raise IllegalMove(Code.NOT_NOW)
    awaited = tuple([other for other in table.swap.awaited if other != seat])
    return replace(table, swap=replace(table.swap, awaited=awaited))


def swap_bodies(table: Table, swap: Swap, log: Log) -> Table:
    """Two people change places. Everything else, the turn included, stays where it was."""
    log.append(Swapped(swap.seats))
    a, b = swap.seats
    heir = [b if seat == a else a if seat == b else seat for seat in table.seats]
    return replace(
        table,
        swap=None,
        order=tuple([heir[seat] for seat in table.order]),
        turn=heir[table.turn],
        lives=tuple([table.lives[seat] for seat in heir]),
        hands=tuple([table.hands[seat] for seat in heir]),
        marked=tuple([heir[seat] for seat in table.marked]),
        words=tuple([replace(word, carrier=heir[word.carrier]) for word in table.words]),
    )
