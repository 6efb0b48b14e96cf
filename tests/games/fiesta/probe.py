"""Fiesta's part in the suite that every game passes."""

from msgspec.structs import replace

from ofrenda.engine import Rng
from ofrenda.games.fiesta import cards, moves
from ofrenda.games.fiesta.bots.random import RandomBot
from ofrenda.games.fiesta.options import Options
from ofrenda.games.fiesta.state import Stage
from ofrenda.games.fiesta.view import Matching, Revealing, Voting, Writing

OPTIONS = [Options(), Options(level=3, young=True)]


def offered(view):
    match view.phase:
        case Writing(slates=slates):
            yield from (moves.Swap(n) for n, slate in enumerate(slates) if slate.can_swap)
            if move := RandomBot().choose(view, Rng("word")):
                yield move
        case Matching(card=card) if card:
            yield from map(moves.Place, range(len(view.circle)))
            yield moves.Discard()
        case Voting(can_vote=True):
            yield from map(moves.Vote, (True, False))
        case Voting(can_break_tie=True):
            yield from map(moves.BreakTie, (True, False))
        case Revealing(stories=stories):
            yield moves.Hold()
            if len(stories) > 1:
                yield moves.GoBack()


def redeal(state, seat, rng):
    """Other characters, other words, other votes, and skulls that went round other seats."""
    if state.stage is Stage.OVER:
        return state
    known = known_cards(state, seat)
    deck = cards.characters(state.language)
    hidden = [card for card in deck if card not in known]
    other = dict(zip(hidden, rng.shuffled(hidden), strict=True)) | {card: card for card in known}
    skulls = [
        replace(skull, character=other[skull.character], teeth=reword(state, n, seat, rng))
        for n, skull in enumerate(state.skulls)
    ]
    if state.stage in (Stage.MATCHING, Stage.VOTING):
        skulls = trade_histories(skulls, seat, rng)
    secret_votes = state.stage is Stage.VOTING
    return replace(
        state,
        skulls=tuple(skulls),
        deck=rng.shuffled(other[card] for card in state.deck),
        hands=tuple(card and other[card] for card in state.hands),
        laid=tuple(replace(laid, card=other[laid.card]) for laid in state.laid),
        votes=tuple(
            rng.chance(0.5) if secret_votes and vote is not None and voter != seat else vote
            for voter, vote in enumerate(state.votes)
        ),
    )


def known_cards(state, seat):
    known = {skull.character for skull in state.skulls if skull.starter == seat}
    known |= {laid.card for laid in state.laid if laid.seat == seat}
    if seat is not None and state.hands:
        known.add(state.hands[seat])
    for ballot in state.ballots:
        known |= {ballot.card, state.card_on(ballot.skull)}
    if state.stage in (Stage.VOTING, Stage.TIED):
        known.add(state.under_vote()[1])
    if state.stage is Stage.REVEALING:
        current, told = state.telling()
        known |= {skull.character for skull in state.skulls[: current + 1]}
        if seat is None:  # watchers guess among the pile's cards
            known |= {laid.card for laid in state.laid}
        known |= {state.card_on(n) for n in range(current + (told > state.teeth))}
    return known


def reword(state, index, seat, rng):
    skull = state.skulls[index]

    def is_known(n):
        mine = (skull.starter + n) % state.seats == seat
        passed_to_me = (skull.starter + n + 1) % state.seats == seat and n + 1 < state.teeth
        if state.stage is Stage.WRITING:
            return mine or (passed_to_me and n < state.round)
        told = state.stage is Stage.REVEALING and (index, n) < state.telling()
        return mine or passed_to_me or told or n == state.teeth - 1

    return tuple(
        tooth if is_known(n) else replace(tooth, word=f"secret{rng.below(1000)}")
        for n, tooth in enumerate(skull.teeth)
    )


def trade_histories(skulls, seat, rng):
    """Each last word stays where it lies, on a skull with another past."""
    free = [n for n, skull in enumerate(skulls) if skull.teeth[-1].seat != seat]
    traded = list(skulls)
    for here, there in zip(free, rng.shuffled(free), strict=True):
        *past, last = skulls[there].teeth
        traded[here] = replace(skulls[there], teeth=(*past, replace(last, word=skulls[here].word)))
    return traded
