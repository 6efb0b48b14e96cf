"""Upkeep, passing, and what follows by itself once a move is made."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat
from ofrenda.games.no_hablan import offers
from ofrenda.games.no_hablan.cards import FULL_HAND, WINNING_LIVES, Deck
from ofrenda.games.no_hablan.events import Log, Passed, TurnBegan, Won
from ofrenda.games.no_hablan.pieces import DONE, DRAW, OVER, PLAY
from ofrenda.games.no_hablan.rules import dealing, windows
from ofrenda.games.no_hablan.state import Table


def begin(table: Table, seat: Seat, log: Log) -> Table:
    log.append(TurnBegan(seat))
    return _upkeep(replace(table, turn=seat, turns=table.turns + 1, stage=DRAW), log)


def draw(table: Table, seat: Seat, deck: Deck, rng: Rng, log: Log) -> Table:
    if why := offers.why_not_deck(table, seat, deck):
        raise IllegalMove(why)
    if table.losses and (loss := table.loss(seat)):
        table = windows.reopen(table, replace(loss, draws=loss.draws - 1))
    return dealing.draw(table, seat, deck, rng, log)


def pass_turn(table: Table, seat: Seat, rng: Rng, log: Log) -> Table:
    if why := offers.why_not_pass(table, seat):
        raise IllegalMove(why)
    return forfeit(table, rng, log)


def forfeit(table: Table, rng: Rng, log: Log) -> Table:
    """A pass, chosen or not."""
    log.append(Passed(table.turn))
    return replace(dealing.renew_hand(table, table.turn, rng, log), stage=DONE)


def settle(table: Table, seat: Seat, log: Log) -> Table:
    """After every step: a win, a Body swap, the end of an upkeep, the next turn."""
    if WINNING_LIVES in table.lives:
        return crown(table, seat, log)
    if table.losses:
        return table
    if table.swap:
        if table.swap.awaited:
            return table
        table = windows.swap_bodies(table, table.swap, log)
    if table.stage is DONE:
        return begin(table, table.clockwise(table.turn)[0], log)
    return _upkeep(table, log) if table.stage is DRAW else table


def _upkeep(table: Table, log: Log) -> Table:
    """It ends with four cards in hand, with a Mazazo, or with nothing left to draw."""
    seat = table.turn
    if seat in table.marked:
        table = dealing.block_draw(table, seat, log)
    elif len(table.hands[seat]) < FULL_HAND and (
        all(table.piles.values()) or offers.draws(table, seat)
    ):
        return table
    return replace(table, stage=PLAY)


def crown(table: Table, speaker: Seat, log: Log) -> Table:
    """If a slip has lifted several to ten, the nearest to the speaker's left wins."""
    if table.winner is not None or WINNING_LIVES not in table.lives:
        return table
    winner = next(seat for seat in table.clockwise(speaker) if table.lives[seat] == WINNING_LIVES)
    log.append(Won(winner))
    return replace(table, stage=OVER, winner=winner, losses=(), swap=None, questions=(), calls=())
