"""Where a skull has several cards, the table chooses one."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, Step, put
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import CardShown, Decided, Tied
from ofrenda.games.fiesta.rules import appeasing
from ofrenda.games.fiesta.state import Stage, Table
from ofrenda.games.fiesta.view import Ballot


def next_vote(table: Table) -> Step[Table]:
    if not table.contested():
        return appeasing.tell(replace(table, votes=()), 0)
    skull, card = table.under_vote()
    table = replace(table, stage=Stage.VOTING, votes=(None,) * table.seats)
    return Step(table, (CardShown(table.skulls[skull].word, card.name),))


def voters(table: Table) -> tuple[Seat, ...]:
    return tuple(seat for seat, vote in enumerate(table.votes) if vote is None)


def vote(table: Table, seat: Seat, keep: bool) -> Step[Table]:
    table = replace(table, votes=put(table.votes, seat, keep))
    return Step(table) if voters(table) else count(table)


def count(table: Table) -> Step[Table]:
    ayes, noes = table.votes.count(True), table.votes.count(False)
    if ayes == noes:
        return Step(replace(table, stage=Stage.TIED), (Tied(table.tie_breaker()),))
    return _decide(table, ayes > noes, None)


def break_tie(table: Table, seat: Seat, keep: bool) -> Step[Table]:
    if seat != table.tie_breaker():
        raise IllegalMove(Code.NOT_YOUR_TIE)
    return _decide(table, keep, seat)


def _decide(table: Table, kept: bool, tie_breaker: Seat | None) -> Step[Table]:
    skull, card = table.under_vote()
    word = table.skulls[skull].word
    ballot = Ballot(skull, card, table.votes, kept, tie_breaker)
    table = replace(table, ballots=(*table.ballots, ballot))
    events = [Decided(word, card.name, kept)]
    if not kept and len(left := table.stack(skull)) == 1:
        events.append(Decided(word, left[0].card.name, kept=True))
    return next_vote(table).after(*events)
