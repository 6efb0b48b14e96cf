"""On a real table: turn the cards, keep the books and roll the dice. People do the rest."""

import numpy as np
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Step, put
from ofrenda.games.defense import aim, moves
from ofrenda.games.defense.cards import Suit, full_deck
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.events import Dawned
from ofrenda.games.defense.figures import Stage
from ofrenda.games.defense.ledger import (
    Band,
    Count,
    Entry,
    Felled,
    Ledger,
    Robbed,
    Rolled,
    Turned,
    Undone,
)
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.rules import laying
from ofrenda.games.defense.state import State

_KEPT = 12
"""The entries that can be undone."""
_ONE = {False: Count(small=1), True: Count(big=1)}


def open_books(state: State, options: Options) -> State:
    if not state.people:
        raise IllegalMove(Code.NEEDS_A_PERSON)
    given = dict(enumerate(options.hero_names))
    names = (given.get(n, "").strip() if n >= state.seats else "" for n in range(len(state.heroes)))
    ledger = Ledger(laying.packs(options, state.night), tuple(names), _bands(state))
    return replace(state, ledger=ledger, reserves=(0,) * len(Suit))


def play(state: State, ledger: Ledger, move: moves.OnTable, rng: Rng) -> Step[State]:
    match move:
        case moves.Draw():
            return _draw(state, ledger, rng)
        case moves.Kill(hero, suit, big):
            return _book(state, ledger, Felled(hero, suit, big))
        case moves.Rob(hero, suit, big):
            return _book(state, ledger, Robbed(hero, suit, big))
        case moves.Undo(entry):
            return _undo(state, ledger, entry)
        case moves.Roll():
            roll = _roll(state, ledger, move, rng)
            ledger = replace(ledger, roll=roll, rolls=ledger.rolls + 1)
            return Step(replace(state, ledger=ledger), (roll,))
        case moves.Finish():
            return _finish(state, ledger)


def move_on(state: State, ledger: Ledger, rng: Rng) -> Step[State]:
    """The last kill does not end the game by itself, so that it can still be undone."""
    is_over = not (state.offerings and any(pack.out or pack.waiting for pack in ledger.packs))
    return _finish(state, ledger) if is_over else _draw(state, ledger, rng)


def _bands(state: State) -> tuple[Band, ...]:
    combat, rain = state.combat, state.night.rain
    limits = sorted({limit for limit, _ in combat.ranges} | {combat.rain_beyond})
    needs = aim.needs_by_range(combat, rain, np.array(limits)).tolist()
    furthest = dict(zip(needs, limits, strict=True))
    return tuple(Band(limit, need) for need, limit in furthest.items() if need < aim.HOPELESS)


def _draw(state: State, ledger: Ledger, rng: Rng) -> Step[State]:
    if not state.cards_to_come:
        state = replace(state, round=state.round + 1, drawn=())
    card, *deck = state.deck or rng.shuffled(full_deck(state.night.high_ranks))
    moving = came = Count()
    if card.suit is not None:
        pack = ledger.packs[card.suit]
        moving, came = pack.out, _share(pack.waiting, card.brings)
    turned = Turned(card, state.round, moving, came, reshuffled=not state.deck)
    ledger = replace(_brought_out(ledger, card.suit, came), card=turned, turns=ledger.turns + 1)
    state = replace(state, deck=tuple(deck), drawn=(*state.drawn, card))
    return Step(replace(state, ledger=_written(ledger, turned)), (turned,))


def _share(waiting: Count, brings: int) -> Count:
    """Big ones come out in proportion to the rest."""
    total = waiting.small + waiting.big
    count = min(brings, total)
    big = (2 * count * waiting.big + total) // (2 * total) if total else 0
    return Count(count - big, big)


def _brought_out(ledger: Ledger, suit: Suit | None, came: Count) -> Ledger:
    if suit is None:
        return ledger
    pack = ledger.packs[suit]
    pack = replace(pack, waiting=pack.waiting + -came, out=pack.out + came)
    return replace(ledger, packs=put(ledger.packs, suit, pack))


def _written(ledger: Ledger, what: Turned | Felled | Robbed) -> Ledger:
    entries = (*ledger.entries, Entry(ledger.written, what))[-_KEPT:]
    return replace(ledger, entries=entries, written=ledger.written + 1)


def _book(state: State, ledger: Ledger, what: Felled | Robbed) -> Step[State]:
    if what.hero not in range(len(state.heroes)):
        raise IllegalMove(Code.NO_SUCH_HERO)
    return Step(_counted(state, _written(ledger, what), what, undo=False), (what,))


def _counted(state: State, ledger: Ledger, what: Felled | Robbed, undo: bool) -> State:
    """The state with a kill or a theft counted in, or counted out again."""
    step, change = -1 if undo else 1, -_ONE[what.big]
    if isinstance(what, Robbed):
        own = [n for n, pile in enumerate(state.piles) if pile.hero == what.hero]
        index = max(own, key=lambda n: step * state.piles[n].offerings)
        pile = replace(state.piles[index], offerings=state.piles[index].offerings - step)
        if pile.offerings < 0:
            raise IllegalMove(Code.PILE_EMPTY)
        state = replace(state, piles=put(state.piles, index, pile))
    elif what.big:
        change += _ONE[False]
    else:
        hero = replace(state.heroes[what.hero], kills=state.heroes[what.hero].kills + step)
        state = replace(state, heroes=put(state.heroes, what.hero, hero))
    pack = ledger.packs[what.suit]
    out = pack.out + (-change if undo else change)
    if min(out.small, out.big) < 0:
        raise IllegalMove(Code.CANNOT_UNDO if undo else Code.NONE_OUT)
    packs = put(ledger.packs, what.suit, replace(pack, out=out))
    return replace(state, ledger=replace(ledger, packs=packs))


def _undo(state: State, ledger: Ledger, number: int) -> Step[State]:
    """A kill or a theft at any time. A card only while nothing has been written after it."""
    entry = next((entry for entry in ledger.entries if entry.number == number), None)
    if entry is None or (isinstance(entry.what, Turned) and entry != ledger.entries[-1]):
        raise IllegalMove(Code.CANNOT_UNDO)
    what = entry.what
    ledger = replace(ledger, entries=tuple(each for each in ledger.entries if each != entry))
    if not isinstance(what, Turned):
        return Step(_counted(state, ledger, what, undo=True), (Undone(what),))
    if not state.drawn:
        raise IllegalMove(Code.CANNOT_UNDO)
    ledger = replace(_brought_out(ledger, what.card.suit, -what.came), turns=ledger.turns + 1)
    state = replace(state, deck=(what.card, *state.deck), drawn=state.drawn[:-1])
    return Step(replace(state, ledger=replace(ledger, card=None)), (Undone(what),))


def _roll(state: State, ledger: Ledger, move: moves.Roll, rng: Rng) -> Rolled:
    if move.within is None:
        dice = state.combat.big_dice if move.big else 1
        return Rolled(tuple(rng.between(1, 6) for _ in range(dice)), state.combat.bite, attack=True)
    need = next((band.need for band in ledger.bands if move.within <= band.within), None)
    if need is None:
        raise IllegalMove(Code.OUT_OF_RANGE)
    return Rolled((rng.between(1, 6),), need, attack=False)


def _finish(state: State, ledger: Ledger) -> Step[State]:
    scores = [
        (sum(pile.offerings for pile in state.piles if pile.hero == index), hero.kills)
        for index, hero in enumerate(state.heroes)
    ]
    champions = tuple(index for index, score in enumerate(scores) if score == max(scores))
    state = replace(state, stage=Stage.OVER, ledger=replace(ledger, champions=champions))
    return Step(state, (Dawned(state.offerings),))
