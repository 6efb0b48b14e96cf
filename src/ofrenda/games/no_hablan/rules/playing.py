"""Playing a card: is it legal, and what does the table see."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat, put
from ofrenda.games.no_hablan import offers, referee
from ofrenda.games.no_hablan.cards import LIGHTNING, ON_WORDS, Card, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Log, Played
from ofrenda.games.no_hablan.moves import Play
from ofrenda.games.no_hablan.pieces import Stage
from ofrenda.games.no_hablan.rules.effects import EFFECTS, STAY_IN_PLAY
from ofrenda.games.no_hablan.state import State


def play(state: State, seat: Seat, move: Play, rng: Rng, log: Log) -> State:
    _check(state, seat, move)
    card = move.card
    hand = list(state.hands[seat])
    hand.remove(card)
    spent = [] if card.kind in STAY_IN_PLAY else [card]
    if move.lightning:
        hand.remove(LIGHTNING)
        spent.append(LIGHTNING)
    if card.kind is Kind.BLANK:
        move = _fill_in(state, move)
    log.append(played := _announce(state, seat, move))
    state = replace(
        state,
        hands=put(state.hands, seat, tuple(hand)),
        discards=(*state.discards, *spent),
        last=played,
        stage=Stage.DONE if seat == state.turn else state.stage,
    )
    return EFFECTS[card.kind](state, seat, move, rng, log)


def _check(state: State, seat: Seat, move: Play) -> None:
    if move.card not in state.hands[seat]:
        raise IllegalMove(Code.NOT_IN_HAND)
    offer = offers.offer(state, seat, move.card)
    if offer.why:
        raise IllegalMove(offer.why)
    if move.lightning != offer.lightning:
        raise IllegalMove(Code.NOT_YOUR_TURN if offer.lightning else Code.NOT_NOW)
    if move.at not in offer.aims or move.gift != offer.gift:
        raise IllegalMove(Code.BAD_TARGET)


def _fill_in(state: State, move: Play) -> Play:
    referee.check_sketch(move.sketch)
    return replace(
        move, card=Card(Kind.BLANK, referee.invented(move.word, state.words, state.house))
    )


def _announce(state: State, seat: Seat, move: Play) -> Played:
    if move.card.kind not in ON_WORDS:
        return Played(seat, move.card, move.at, (), move.lightning, move.gift)
    word = state.word(move.at[0])
    carriers, faces = [word.carrier], [word.card]
    if move.card.kind is Kind.NECROGRAPHIC_ERROR:
        other = state.word(move.at[1])
        carriers.append(other.carrier)
        faces.append(other.card)
    elif len(move.at) > 1 and move.at[1]:  # I remember now, on an enchantment alone
        faces.insert(0, Card(word.enchantments[-1]))
    return Played(seat, move.card, tuple(carriers), tuple(faces), move.lightning)
