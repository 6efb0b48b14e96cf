"""No Hablan's moves, numbered. Seats count clockwise from the one that acts, which is 0."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from ofrenda.games.no_hablan.cards import DECKS, WORD_SLOTS, Kind
from ofrenda.games.no_hablan.pieces import Aim, Word

HOLD, PASS, WAVE, SPEAK, FIRST_DRAW = range(5)
DRAWS = {deck: FIRST_DRAW + place for place, deck in enumerate(DECKS)}

_AT_NOBODY = {
    Kind.GAIN_LIFE, Kind.GIANT_HEART, Kind.STEAL_LIFE, Kind.FREE_LIFE,
    Kind.ETERNAL_REST, Kind.PLAN_AHEAD, Kind.EMPTY_COFFIN,
}  # fmt: skip
_AT_A_RIVAL = {
    Kind.GIFT_LIFE, Kind.STEAL_LIFE, Kind.ELIMINATE_LIFE, Kind.EYE_FOR_AN_EYE,
    Kind.BODY_SWAP, Kind.REVENGE, Kind.MAZAZO,
}  # fmt: skip
_AT_ANY_SEAT = {Kind.WORD, Kind.BLANK, Kind.TRIBE_CHIEF}
AT_A_WORD = {Kind.MIRROR, Kind.WORD_MIRROR, Kind.MEMORIES}
AT_A_LAYER = {Kind.REMEMBER, Kind.WORD_REMEMBER}


class Target(NamedTuple):
    kind: Kind
    at: Aim
    """Places round the table, or word slots: three for each place, the oldest word first."""
    words: str


def targets(players: int) -> Iterator[Target]:
    for kind in Kind:
        yield from (Target(kind, at, words) for at, words in _aims(kind, players))


def _aims(kind: Kind, players: int) -> Iterator[tuple[Aim, str]]:
    slots = range(WORD_SLOTS * players)
    if kind in _AT_NOBODY:
        yield (), ""
    if kind in _AT_A_RIVAL or kind in _AT_ANY_SEAT:
        yield from (((n,), f"at place {n}") for n in range(kind in _AT_A_RIVAL, players))
    if kind is Kind.TRANSFER_LIFE:
        pairs = permutations(range(1, players), 2)
        yield from (((a, b), f"from place {a} to place {b}") for a, b in pairs)
    if kind in AT_A_WORD:
        yield from (((slot,), f"on slot {slot}") for slot in slots)
    if kind in AT_A_LAYER:
        yield from (((slot, 0), f"the word in slot {slot}") for slot in slots)
        yield from (((slot, 1), f"the top enchantment in slot {slot}") for slot in slots)
    if kind is Kind.NECROGRAPHIC_ERROR:
        for a, b in combinations(slots, 2):
            if a // WORD_SLOTS != b // WORD_SLOTS:
                yield (a, b), f"slots {a} and {b}"


def slots_of(words: tuple[Word, ...], places: list[int]) -> dict[int, int]:
    """By word id."""
    free, slots = [WORD_SLOTS * place for place in places], {}
    for word in words:
        slots[word.id] = free[word.carrier]
        free[word.carrier] += 1
    return slots
