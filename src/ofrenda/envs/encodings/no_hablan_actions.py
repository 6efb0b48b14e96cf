"""No Hablan's moves, numbered. Seats count clockwise from the one that acts, which is 0."""

from collections.abc import Iterator
from itertools import combinations, permutations

from ofrenda.games.no_hablan.cards import DECKS, ON_WORDS, WORD_SLOTS, Kind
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
_AT_A_WORD = {Kind.MIRROR, Kind.WORD_MIRROR, Kind.MEMORIES}
_AT_A_LAYER = {Kind.REMEMBER, Kind.WORD_REMEMBER}


class Numbering:
    """An action aims at places round the table, or at word slots: three a place, oldest first."""

    def __init__(self, players: int) -> None:
        self.names = ["hold", "pass", "wave", "speak", *(f"draw {deck}" for deck in DECKS)]
        self.kinds: dict[int, Kind] = {}
        self._numbers: dict[Kind, dict[Aim, int]] = {kind: {} for kind in Kind}
        for kind in Kind:
            for at, words in _aims(kind, players):
                self._numbers[kind][at], self.kinds[len(self.names)] = len(self.names), kind
                self.names.append(f"play {kind} {words}".strip())

    def of(
        self, kind: Kind, aims: tuple[Aim, ...], words: tuple[Word, ...], places: tuple[int, ...]
    ) -> list[int]:
        return [self._numbers[kind][at] for at in _relative(kind, aims, words, places)]


def _relative(
    kind: Kind, aims: tuple[Aim, ...], words: tuple[Word, ...], places: tuple[int, ...]
) -> list[Aim]:
    if kind not in ON_WORDS:
        return [tuple(places[seat] for seat in at) for at in aims]
    slots = _slots(words, places)
    if kind in _AT_A_WORD:
        return [(slots[word],) for (word,) in aims]
    if kind in _AT_A_LAYER:
        return [(slots[word], layer > 0) for word, layer in aims]
    pairs = [(slots[a], slots[b]) for a, b in aims]
    return [(a, b) if a < b else (b, a) for a, b in pairs]


def _aims(kind: Kind, players: int) -> Iterator[tuple[Aim, str]]:
    slots = range(WORD_SLOTS * players)
    if kind in _AT_NOBODY:
        yield (), ""
    if kind in _AT_A_RIVAL or kind in _AT_ANY_SEAT:
        yield from (((n,), f"at place {n}") for n in range(kind in _AT_A_RIVAL, players))
    if kind is Kind.TRANSFER_LIFE:
        pairs = permutations(range(1, players), 2)
        yield from (((a, b), f"from place {a} to place {b}") for a, b in pairs)
    if kind in _AT_A_WORD:
        yield from (((slot,), f"on slot {slot}") for slot in slots)
    if kind in _AT_A_LAYER:
        yield from (((slot, 0), f"the word in slot {slot}") for slot in slots)
        yield from (((slot, 1), f"the top enchantment in slot {slot}") for slot in slots)
    if kind is Kind.NECROGRAPHIC_ERROR:
        for a, b in combinations(slots, 2):
            if a // WORD_SLOTS != b // WORD_SLOTS:
                yield (a, b), f"slots {a} and {b}"


def _slots(words: tuple[Word, ...], places: tuple[int, ...]) -> dict[int, int]:
    """By word id."""
    free, slots = [WORD_SLOTS * place for place in places], {}
    for word in words:
        slots[word.id] = free[word.carrier]
        free[word.carrier] += 1
    return slots
