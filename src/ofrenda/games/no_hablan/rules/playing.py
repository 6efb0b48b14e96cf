"""Playing a card: is it legal, and what does the table see."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat, put
from ofrenda.games.no_hablan import offers, referee
from ofrenda.games.no_hablan.cards import LIGHTNING, ON_WORDS, Card, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Log, Played
from ofrenda.games.no_hablan.moves import Play
from ofrenda.games.no_hablan.pieces import DONE
from ofrenda.games.no_hablan.rules.effects import EFFECTS, STAY_IN_PLAY
from ofrenda.games.no_hablan.state import Table

_BLANK = Kind.BLANK


def play(table: Table, seat: Seat, move: Play, rng: Rng, log: Log) -> Table:
    _check(table, seat, move)
    card = move.card
    hand = list(table.hands[seat])
    hand.remove(card)
    spent = [] if card.kind in STAY_IN_PLAY else [card]
    if move.lightning:
        hand.remove(LIGHTNING)
        spent.append(LIGHTNING)
    if card.kind is _BLANK:
        move = _fill_in(table, move)
    log.append(played := _announce(table, seat, move))
    table = replace(
        table,
        hands=put(table.hands, seat, tuple(hand)),
        discards=(*table.discards, *spent),
        last=played,
        stage=DONE if seat == table.turn else table.stage,
    )
    return EFFECTS[card.kind](table, seat, move, rng, log)


def _check(table: Table, seat: Seat, move: Play) -> None:
    if move.card not in table.hands[seat]:
        raise IllegalMove(Code.NOT_IN_HAND)
    offer = offers.offer(table, seat, move.card)
    if offer.why:
        raise IllegalMove(offer.why)
    if move.lightning != offer.lightning:
        raise IllegalMove(Code.NOT_YOUR_TURN if offer.lightning else Code.NOT_NOW)
    if move.at not in offer.aims or move.gift != offer.gift:
        raise IllegalMove(Code.BAD_TARGET)


def _fill_in(table: Table, move: Play) -> Play:
    referee.check_sketch(move.sketch)
    return replace(
        move, card=Card(Kind.BLANK, referee.invented(move.word, table.words, table.house))
    )


def _announce(table: Table, seat: Seat, move: Play) -> Played:
    if move.card.kind not in ON_WORDS:
        return Played(seat, move.card, move.at, (), move.lightning, move.gift)
    word = table.word(move.at[0])
    carriers, faces = [word.carrier], [word.card]
    if move.card.kind is Kind.NECROGRAPHIC_ERROR:
        other = table.word(move.at[1])
        carriers.append(other.carrier)
        faces.append(other.card)
    elif move.at[1:] > (0,):
        faces.insert(0, Card(word.enchantments[-1]))
    return Played(seat, move.card, tuple(carriers), tuple(faces), move.lightning)
