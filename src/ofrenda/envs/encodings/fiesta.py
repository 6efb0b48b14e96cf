"""Fiesta as word numbers and flags, and as text for agents that read."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
import numpy as np
from gymnasium import spaces

from ofrenda.engine import Outcome, Rng, Tagged
from ofrenda.envs.encoding import Encoding, Mask, Observation, in_text_space, mask_of, text_space
from ofrenda.envs.encodings import vocabulary
from ofrenda.games.fiesta import moves
from ofrenda.games.fiesta.bots.slates import next_prompt
from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.view import Matching, Over, Revealing, View, Voting, Writing
from ofrenda.locales import LanguageCode

SKULLS, TRAITS, NOTES = 8, 8, 6
SWAP, DISCARD, KEEP, REJECT, FIRST_PLACE = range(5)
FIRST_WORD = FIRST_PLACE + SKULLS
_PHASES = (Writing, Matching, Voting, Revealing, Over)
_COUNTS = len(_PHASES) + 3 + 3 * SKULLS
_WORDS = 1 + TRAITS + SKULLS + 2 * NOTES
_MOST_CARDS = 2 * SKULLS


class FiestaEncoding(Encoding[View]):
    name = "fiesta_v0"

    def __init__(self, language: LanguageCode) -> None:
        self._words, self._numbers = vocabulary.words(language), vocabulary.numbers(language)
        self.action_names = (
            *("swap", "discard", "keep", "reject"),
            *(f"place on skull {skull}" for skull in range(SKULLS)),
            *(f"write {word}" for word in self._words),
        )

    def spaces(self) -> dict[str, spaces.Space[Any]]:
        return {
            "observation": spaces.Box(0, _MOST_CARDS, (_COUNTS,), np.int8),
            "words": spaces.Box(0, len(self.action_names) - 1, (_WORDS,), np.int16),
            "text": text_space(),
        }

    def observe(self, view: View) -> Observation:
        return {
            "observation": np.array(_counts(view), np.int8),
            "words": np.array(self._word_numbers(view), np.int16),
            "text": in_text_space(self.describe(view)),
        }

    def _word_numbers(self, view: View) -> list[int]:
        """A word is known by the action that writes it, and 0 is none or unknown."""
        received, card = _in_hand(view)
        traits = [trait for trait in card.traits if trait in self._numbers] if card else []
        notes = [word for note in view.notes for word in (note.prompt, note.word)]
        parts = (
            ([received or ""], 1),
            (traits, TRAITS),
            ([skull.word for skull in view.circle], SKULLS),
            (notes, 2 * NOTES),
        )
        return [n for words, size in parts for n in _padded(list(map(self._number, words)), size)]

    def _number(self, word: str) -> int:
        return FIRST_WORD + self._numbers[word] if word in self._numbers else 0

    def mask(self, view: View) -> Mask:
        size = len(self.action_names)
        match view.phase:
            case Writing() as phase if pending := next_prompt(view, phase):
                slate, prompt = pending
                mask = mask_of([SWAP] if phase.slates[slate].can_swap else [], size)
                mask[FIRST_WORD:] = vocabulary.allowed(prompt)
                return mask
            case Matching():
                return mask_of([DISCARD, *range(FIRST_PLACE, FIRST_PLACE + len(view.circle))], size)
        return mask_of([KEEP, REJECT], size)

    def move(self, view: View, action: int, rng: Rng) -> Tagged:
        match view.phase:
            case Writing() as phase if pending := next_prompt(view, phase):
                if action == SWAP:
                    return moves.Swap(pending[0])
                return moves.Write(self._words[action - FIRST_WORD], pending[0], insist=True)
            case Matching():
                return moves.Discard() if action == DISCARD else moves.Place(action - FIRST_PLACE)
            case Voting(can_break_tie=True):
                return moves.BreakTie(action == KEEP)
        return moves.Vote(action == KEEP)

    def rewards(self, outcome: Outcome) -> list[float]:
        return [outcome.stats["appeased"]] * len(outcome.marigolds)

    def describe(self, view: View) -> str:
        return "\n".join(_lines(view))


def _padded(numbers: Sequence[int], size: int) -> list[int]:
    return [*numbers[:size], *[0] * (size - len(numbers))]


def _in_hand(view: View) -> tuple[str | None, Character | None]:
    """The word or the card that the seat must answer."""
    match view.phase:
        case Writing() as phase if pending := next_prompt(view, phase):
            return pending[1].received, pending[1].character
        case Matching(card=card) | Voting(card=card):
            return None, card
    return None, None


def _counts(view: View) -> list[int]:
    phase, skulls = view.phase, range(SKULLS)
    voted_on = phase.skull if isinstance(phase, Voting) else None
    return [
        *(isinstance(phase, kind) for kind in _PHASES),
        phase.tooth if isinstance(phase, Writing) else 0,
        phase.draw if isinstance(phase, Matching) else 0,
        isinstance(phase, Voting) and phase.can_break_tie,
        *_padded([len(skull.stack) for skull in view.circle], SKULLS),
        *(sum(played.skull == skull for played in view.played) for skull in skulls),
        *(skull == voted_on for skull in skulls),
    ]


def _lines(view: View) -> Iterator[str]:
    phase, (received, card) = view.phase, _in_hand(view)
    yield f"phase: {type(phase).__name__.lower()}"
    if isinstance(phase, Writing):
        yield f"word {phase.tooth + 1} of {view.teeth}"
    for tooth, constraint in enumerate(view.constraints, start=1):
        kind, detail = msgspec.to_builtins(constraint).values()
        yield f"rule for word {tooth}: {kind} {detail}"
    if received:
        yield f"received: {received}"
    if card:
        yield f"card: {card.name} ({card.hint})"
    if isinstance(phase, Voting):
        yield f"vote on skull {phase.skull}"
    for number, skull in enumerate(view.circle):
        yield f"skull {number}: {skull.word}; cards on it: {len(skull.stack)}"
    yield from (f"you wrote: {note.prompt} > {note.word}" for note in view.notes)
    yield from (f"you laid: {p.card.name} on {p.skull}" for p in view.played if p.skull is not None)
    for story in phase.stories if isinstance(phase, Over) else ():
        chain = " > ".join([story.character.name, *(tooth.word for tooth in story.teeth)])
        yield f"{chain}: {story.fate.outcome if story.fate else ''}"
