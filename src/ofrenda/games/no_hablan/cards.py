"""The three decks, and the kinds of card in each."""

from enum import StrEnum, auto

from ofrenda.engine import Record

WINNING_LIVES = 10
SAFE_LIVES = 6
FULL_HAND = 4
"""After upkeep. A turn ends with one card fewer."""
WORD_SLOTS = 3


class Deck(StrEnum):
    ACTION = auto()
    WORD = auto()
    INTERRUPTION = auto()


class Kind(StrEnum):
    GAIN_LIFE = auto()
    GIANT_HEART = auto()
    GIFT_LIFE = auto()
    TRANSFER_LIFE = auto()
    STEAL_LIFE = auto()
    ELIMINATE_LIFE = auto()
    EYE_FOR_AN_EYE = auto()
    BODY_SWAP = auto()

    WORD = auto()
    BLANK = auto()
    TRIBE_CHIEF = auto()
    WORD_REMEMBER = auto()
    WORD_MIRROR = auto()
    MEMORIES = auto()

    REVENGE = auto()
    FREE_LIFE = auto()
    ETERNAL_REST = auto()
    PLAN_AHEAD = auto()
    MAZAZO = auto()
    NECROGRAPHIC_ERROR = auto()
    LIGHTNING = auto()
    EMPTY_COFFIN = auto()
    REMEMBER = auto()
    MIRROR = auto()


DECKS = tuple(Deck)

DECK_OF = {
    **dict.fromkeys(
        (
            Kind.GAIN_LIFE, Kind.GIANT_HEART, Kind.GIFT_LIFE, Kind.TRANSFER_LIFE,
            Kind.STEAL_LIFE, Kind.ELIMINATE_LIFE, Kind.EYE_FOR_AN_EYE, Kind.BODY_SWAP,
        ),
        Deck.ACTION,
    ),
    **dict.fromkeys(
        (
            Kind.WORD, Kind.BLANK, Kind.TRIBE_CHIEF,
            Kind.WORD_REMEMBER, Kind.WORD_MIRROR, Kind.MEMORIES,
        ),
        Deck.WORD,
    ),
    **dict.fromkeys(
        (
            Kind.REVENGE, Kind.FREE_LIFE, Kind.ETERNAL_REST, Kind.PLAN_AHEAD, Kind.MAZAZO,
            Kind.NECROGRAPHIC_ERROR, Kind.LIGHTNING, Kind.EMPTY_COFFIN, Kind.REMEMBER, Kind.MIRROR,
        ),
        Deck.INTERRUPTION,
    ),
}  # fmt: skip

INTERRUPTIONS = frozenset(kind for kind in Kind if DECK_OF[kind] is Deck.INTERRUPTION)
ANSWERS = frozenset({Kind.ETERNAL_REST, Kind.PLAN_AHEAD, Kind.EMPTY_COFFIN})
"""The interruptions that are played in an answer window, while all other cards wait."""
MIRRORS = frozenset({Kind.MIRROR, Kind.WORD_MIRROR})
BINDING_CARRIER = MIRRORS | {Kind.TRIBE_CHIEF}
"""Under these it is the carrier who must mind their tongue. Under any other, everyone else."""
EXPANSION = (
    Kind.GIANT_HEART, Kind.EYE_FOR_AN_EYE, Kind.TRIBE_CHIEF, Kind.WORD_MIRROR,
    Kind.MEMORIES, Kind.LIGHTNING, Kind.EMPTY_COFFIN,
)  # fmt: skip
ON_WORDS = MIRRORS | {Kind.MEMORIES, Kind.NECROGRAPHIC_ERROR, Kind.REMEMBER, Kind.WORD_REMEMBER}
"""The kinds that are aimed at words in play. Any other is aimed at seats, or at nothing."""


class Card(Record, frozen=True, omit_defaults=True):
    """Two cards with the same face are the same card."""

    kind: Kind
    word: str = ""
    """What a word card forbids: a word, a phrase, or a class such as `#number`."""
    loved_by: str = ""
    """For a word from the family's altar, the id of the person who loved it."""
    twin: str = ""
    """At a table with two languages, the word in the other one. Either pays."""


LIGHTNING = Card(Kind.LIGHTNING)


def can_lose(lives: int) -> bool:
    return lives not in (0, SAFE_LIVES)
