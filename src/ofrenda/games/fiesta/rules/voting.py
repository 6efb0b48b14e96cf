"""Where a skull has several cards, the table chooses one."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, Step, put
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import CardShown, Decided, Tied
from ofrenda.games.fiesta.rules import revealing
from ofrenda.games.fiesta.state import Stage, State
from ofrenda.games.fiesta.view import Ballot


def next_vote(state: State) -> Step[State]:
    if not state.contested():
        return revealing.tell(replace(state, votes=()), 0)
    skull, card = state.under_vote()
    state = replace(state, stage=Stage.VOTING, votes=(None,) * state.seats)
    return Step(state, (CardShown(state.skulls[skull].word, card.name),))


def voters(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat, vote in enumerate(state.votes) if vote is None)


def vote(state: State, seat: Seat, keep: bool) -> Step[State]:
    state = replace(state, votes=put(state.votes, seat, keep))
    return Step(state) if voters(state) else count(state)


def count(state: State) -> Step[State]:
    ayes, noes = state.votes.count(True), state.votes.count(False)
    if ayes == noes:
        return Step(replace(state, stage=Stage.TIED), (Tied(state.tie_breaker()),))
    return _decide(state, ayes > noes, None)


def break_tie(state: State, seat: Seat, keep: bool) -> Step[State]:
    if seat != state.tie_breaker():
        raise IllegalMove(Code.NOT_YOUR_TIE)
    return _decide(state, keep, seat)


def leave_tie(state: State) -> Step[State]:
    """A tie that nobody breaks keeps the card."""
    return _decide(state, True, None)


def _decide(state: State, kept: bool, tie_breaker: Seat | None) -> Step[State]:
    skull, card = state.under_vote()
    word = state.skulls[skull].word
    ballot = Ballot(skull, card, state.votes, kept, tie_breaker)
    state = replace(state, ballots=(*state.ballots, ballot))
    events = [Decided(word, card.name, kept, state.votes, tie_breaker)]
    if not kept and len(left := state.stack(skull)) == 1:
        events.append(Decided(word, left[0].card.name, kept=True))
    return next_vote(state).after(*events)
