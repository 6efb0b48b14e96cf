"""Fiesta's part in the suite that every game passes."""

from msgspec.structs import replace

from ofrenda.engine import Rng
from ofrenda.games.fiesta import cards, moves
from ofrenda.games.fiesta.bots.random import RandomBot
from ofrenda.games.fiesta.options import Options
from ofrenda.games.fiesta.state import Stage
from ofrenda.games.fiesta.view import Matching, Voting, Writing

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


def redeal(table, seat, rng):
    """Other characters, other words, other votes, and skulls that went round other seats."""
    if table.stage is Stage.OVER:
        return table
    known = known_cards(table, seat)
    deck = cards.characters(table.language)
    hidden = [card for card in deck if card not in known]
    other = dict(zip(hidden, rng.shuffled(hidden), strict=True)) | {card: card for card in known}
    skulls = [
        replace(skull, character=other[skull.character], teeth=reword(table, n, seat, rng))
        for n, skull in enumerate(table.skulls)
    ]
    if table.stage in (Stage.MATCHING, Stage.VOTING):
        skulls = trade_histories(skulls, seat, rng)
    secret_votes = table.stage is Stage.VOTING
    return replace(
        table,
        skulls=tuple(skulls),
        deck=rng.shuffled(other[card] for card in table.deck),
        hands=tuple(card and other[card] for card in table.hands),
        laid=tuple(replace(laid, card=other[laid.card]) for laid in table.laid),
        votes=tuple(
            rng.chance(0.5) if secret_votes and vote is not None and voter != seat else vote
            for voter, vote in enumerate(table.votes)
        ),
    )


def known_cards(table, seat):
    known = {skull.character for skull in table.skulls if skull.starter == seat}
    known |= {laid.card for laid in table.laid if laid.seat == seat}
    if seat is not None and table.hands:
        known.add(table.hands[seat])
    for ballot in table.ballots:
        known |= {ballot.card, table.card_on(ballot.skull)}
    if table.stage in (Stage.VOTING, Stage.TIED):
        known.add(table.under_vote()[1])
    if table.stage is Stage.REVEALING:
        current, told = table.telling()
        known |= {skull.character for skull in table.skulls[: current + 1]}
        known |= {table.card_on(n) for n in range(current + (told > table.teeth))}
    return known


def reword(table, index, seat, rng):
    skull = table.skulls[index]

    def is_known(n):
        mine = (skull.starter + n) % table.seats == seat
        passed_to_me = (skull.starter + n + 1) % table.seats == seat and n + 1 < table.teeth
        if table.stage is Stage.WRITING:
            return mine or (passed_to_me and n < table.round)
        told = table.stage is Stage.REVEALING and (index, n) < table.telling()
        return mine or passed_to_me or told or n == table.teeth - 1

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
