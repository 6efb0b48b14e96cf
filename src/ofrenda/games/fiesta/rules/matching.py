"""In silence, lay each character on a skull or discard it."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat, Step, put
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import CardsDrawn, Placed
from ofrenda.games.fiesta.rules import voting
from ofrenda.games.fiesta.state import Laid, Stage, Table


def form_circle(table: Table, rng: Rng) -> Step[Table]:
    pile = rng.shuffled([*(skull.character for skull in table.skulls), *table.deck])
    circle = rng.shuffled(table.skulls)
    return _draw(replace(table, stage=Stage.MATCHING, skulls=circle, deck=pile, own_names=()), 0)


def holders(table: Table) -> tuple[Seat, ...]:
    return tuple(seat for seat, card in enumerate(table.hands) if card)


def lay(table: Table, seat: Seat, skull: int | None) -> Step[Table]:
    card = table.hands[seat]
    if card is None:
        raise IllegalMove(Code.ALREADY_PLACED)
    if skull is not None and skull not in range(len(table.skulls)):
        raise IllegalMove(Code.NO_SUCH_SKULL)
    placed = Placed(seat, None if skull is None else table.skulls[skull].word)
    laid = (*table.laid, Laid(seat, card, skull))
    table = replace(table, hands=put(table.hands, seat, None), laid=laid)
    if holders(table):
        return Step(table, (placed,))
    onward = _draw(table, table.round + 1) if table.deck else voting.next_vote(table)
    return onward.after(placed)


def discard_hands(table: Table) -> Step[Table]:
    step = Step(table)
    for seat in holders(table):
        step = lay(step.state, seat, None).after(*step.events)
    return step


def _draw(table: Table, draw: int) -> Step[Table]:
    hands, pile = table.deck[: table.seats], table.deck[table.seats :]
    return Step(replace(table, round=draw, hands=hands, deck=pile), (CardsDrawn(draw),))
