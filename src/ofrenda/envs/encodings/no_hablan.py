"""No Hablan as a vector of small counts. Everything is seen from the observer's place."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium import spaces

from ofrenda.engine import Outcome, Rng, Seat, Tagged
from ofrenda.envs.encoding import Encoding, Mask, Observation, in_text_space, text_space
from ofrenda.envs.encodings.no_hablan_actions import DRAWS, HOLD, PASS, SPEAK, WAVE, Numbering
from ofrenda.games.no_hablan import offers
from ofrenda.games.no_hablan.bots import tactics
from ofrenda.games.no_hablan.bots.chatting import chat
from ofrenda.games.no_hablan.bots.duties import duty
from ofrenda.games.no_hablan.bots.temper import SKILLED
from ofrenda.games.no_hablan.cards import DECKS, ON_WORDS, WINNING_LIVES, WORD_SLOTS, Kind
from ofrenda.games.no_hablan.moves import Draw, Pass, Wave
from ofrenda.games.no_hablan.pieces import Stage
from ofrenda.games.no_hablan.state import State
from ofrenda.games.no_hablan.view import Offer, View, You

_KINDS = {kind: index for index, kind in enumerate(Kind)}
_DECKS = {deck: index for index, deck in enumerate(DECKS)}
_STAGES = {stage: index for index, stage in enumerate(Stage)}
_MARKS = (Kind.WORD, Kind.BLANK, Kind.TRIBE_CHIEF, Kind.MIRROR, Kind.WORD_MIRROR, Kind.MEMORIES)
_MARK = {kind: index for index, kind in enumerate(_MARKS)}

# Where each part of an observation begins, and then each part of a place within it.
HAND, LAST = 0, len(Kind)
STAGE = LAST + len(Kind)
PILES = STAGE + len(Stage)
PLACES = PILES + len(DECKS)
LIVES, BACKS = 0, WINNING_LIVES + 1
TURN, MARKED, LOST, DRAWS_LEFT, SWAPPING, ASKED, WORDS = range(BACKS + 3, BACKS + 10)
PLACE = WORDS + WORD_SLOTS * len(_MARKS)
_TOP = WINNING_LIVES

_PLAIN_MOVES: dict[int, Tagged | None] = {HOLD: None, PASS: Pass(), WAVE: Wave()}
_PLAIN_MOVES |= {action: Draw(deck) for deck, action in DRAWS.items()}


class NoHablanEncoding(Encoding[View]):
    name = "no_hablan_v0"

    def __init__(self, players: int, talks: bool) -> None:
        self._size, self._talks = PLACES + players * PLACE, talks
        self._numbering = Numbering(players)
        self.action_names = tuple(self._numbering.names)

    def spaces(self) -> dict[str, spaces.Space[Any]]:
        counts = spaces.Box(0, _TOP, (self._size,), np.int8)
        return {"observation": counts, **({"text": text_space()} if self._talks else {})}

    def observe(self, view: View) -> Observation:
        cells = bytearray(self._size)
        if view.you:
            for offer in view.you.hand:
                cells[HAND + _KINDS[offer.card.kind]] += 1
        if view.last:
            cells[LAST + _KINDS[view.last.card.kind]] = 1
        cells[STAGE + _STAGES[view.stage]] = 1
        for pile in view.piles:
            cells[PILES + _DECKS[pile.deck]] = min(pile.size, _TOP)
        _note_places(cells, view)
        if self._talks:
            return {"observation": np.frombuffer(cells, np.int8), "text": _text(view)}
        return {"observation": np.frombuffer(cells, np.int8)}

    def mask(self, view: View) -> Mask:
        you, mask = view.you, bytearray(len(self.action_names))
        assert you
        if (self._talks or view.questions or view.calls) and _speech(view, you):
            mask[SPEAK] = 1
            if _must_speak(view, you.seat):
                return np.frombuffer(mask, np.int8)
        for deck in you.draws:
            mask[DRAWS[deck]] = 1
        mask[PASS], mask[WAVE] = you.can_pass, you.can_wave
        mask[HOLD] = not (you.draws or you.can_pass or you.can_wave)
        for offer in you.hand:
            if offer.aims:
                for action in self._plays(view, you, offer):
                    mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def move(self, view: View, action: int, rng: Rng) -> Tagged | None:
        if action in _PLAIN_MOVES:
            return _PLAIN_MOVES[action]
        you = view.you
        assert you
        if action == SPEAK:
            return _speech(view, you)
        kind = self._numbering.kinds[action]
        offer = next(offer for offer in you.hand if offer.card.kind is kind)
        at = offer.aims[self._plays(view, you, offer).index(action)]
        return tactics.play(view, offer, at, rng)

    def _plays(self, view: View, you: You, offer: Offer) -> list[int]:
        """The action for each of the offer's aims."""
        kind = offer.card.kind
        words = view.words if kind in ON_WORDS else ()
        return self._numbering.of(kind, offer.aims, words, _places(view.order, you.seat))

    def rewards(self, outcome: Outcome) -> list[float]:
        seats = len(outcome.marigolds)
        return [1.0 if seat in outcome.winners else -1 / (seats - 1) for seat in range(seats)]

    def describe(self, view: View) -> str:
        over = view.winner is not None
        news = f"player_{view.winner} has won" if over else f"player_{view.turn} to {view.stage}"
        return "\n".join([f"turn {view.turns}: {news}", *_seats(view), *_lines(view)])


def may_act(state: State, seat: Seat) -> bool:
    """Whether a seat that nobody waits for has an interruption to play, or something to say."""
    return state.house.chatter or any(offer.aims for offer in offers.hand(state, seat))


def _places(order: tuple[Seat, ...], me: Seat) -> tuple[int, ...]:
    """How far clockwise from me each seat is."""
    return tuple((order.index(seat) - order.index(me)) % len(order) for seat in sorted(order))


def _note_places(cells: bytearray, view: View) -> None:
    # The view of a finished game is the same for all, and is told from the winner's place.
    places = _places(view.order, view.you.seat if view.you else view.winner or 0)
    starts = [PLACES + PLACE * place for place in places]
    for start, lives, backs in zip(starts, view.lives, view.backs, strict=True):
        cells[start + LIVES + lives] = 1
        for deck in backs:
            cells[start + BACKS + _DECKS[deck]] += 1
    cells[starts[view.turn] + TURN] = 1
    for seat in view.marked:
        cells[starts[seat] + MARKED] = 1
    for loss in view.losses:
        cells[starts[loss.seat] + LOST] = min(loss.lives, _TOP)
        cells[starts[loss.seat] + DRAWS_LEFT] = loss.draws
    for seat in view.swap.seats if view.swap else ():
        cells[starts[seat] + SWAPPING] = 1
    for question in view.questions:
        cells[starts[question.to] + ASKED] = 1
    _note_words(cells, view, starts)


def _note_words(cells: bytearray, view: View, starts: list[int]) -> None:
    for word in view.words:
        slot = starts[word.carrier] + WORDS
        starts[word.carrier] += len(_MARKS)
        cells[slot + _MARK[word.card.kind]] = 1
        for kind in word.enchantments:
            cells[slot + _MARK[kind]] = 1


def _must_speak(view: View, me: Seat) -> bool:
    is_asked = any(question.to == me for question in view.questions)
    return is_asked or any(me in call.awaited for call in view.calls)


def _speech(view: View, you: You) -> Tagged | None:
    """What the skilled bot would say. The same view always gives the same line."""
    rng = Rng(view.house.mood, view.turns, you.seat, view.lines[-1].id if view.lines else 0)
    return duty(view, you, SKILLED.gullible, rng) or chat(view, you, SKILLED, rng)


def _seats(view: View) -> Iterator[str]:
    for seat in view.order:
        carried = (word for word in view.words if word.carrier == seat)
        words = ", ".join("+".join((w.card.word or w.card.kind, *w.enchantments)) for w in carried)
        counts = f"lives {view.lives[seat]}, cards {len(view.backs[seat])}"
        yield f"player_{seat} ({view.house.players[seat].name}): {counts}; words: {words or '-'}"


def _lines(view: View) -> Iterator[str]:
    for line in view.lines:
        to = "" if line.to is None else f" to player_{line.to}"
        yield f"player_{line.seat}{to}: {line.quote.text}"


def _text(view: View) -> str:
    own = []
    if you := view.you:
        hand = (offer.card.word or offer.card.kind for offer in you.hand)
        avoid = (word.card.word or "#verb" for word in view.words if word.id in you.avoid)
        own = [f"you: player_{you.seat}", f"hand: {', '.join(hand)}", f"avoid: {', '.join(avoid)}"]
        own += [
            f"answer: {question.text}" for question in view.questions if question.to == you.seat
        ]
    return in_text_space("\n".join([*own, *_seats(view), *_lines(view)]))
