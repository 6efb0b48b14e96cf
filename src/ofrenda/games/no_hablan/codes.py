"""Why a move is refused."""

from enum import StrEnum, auto


class Code(StrEnum):
    NOT_NOW = auto()
    REAL_CARDS_NEED_PEOPLE = auto()

    # The moment is wrong for this card.
    NOT_YOUR_TURN = auto()
    OWN_TURN = auto()
    DRAW_FIRST = auto()
    PAUSED = auto()
    NO_LOSS = auto()
    NO_SWAP = auto()

    # The card or its target is.
    NOT_IN_HAND = auto()
    BAD_TARGET = auto()
    NOBODY_CAN_LOSE = auto()
    SLOTS_FULL = auto()
    NO_WORD_FITS = auto()
    ALL_MARKED = auto()
    NEEDS_A_CARD = auto()
    DECK_EMPTY = auto()
    NEEDS_PLAYABLE = auto()

    # What was written or drawn.
    NOT_ONE_WORD = auto()
    WORD_IN_PLAY = auto()
    UNKNOWN_WORD = auto()
    RUDE_WORD = auto()
    TOO_LONG = auto()
    NOTHING_SAID = auto()
    BAD_SKETCH = auto()

    # Talk.
    SAY_IT_ALOUD = auto()
    ONE_QUESTION = auto()
    ALREADY_ASKED = auto()
    ONE_CALL = auto()
    WORD_IMMUNE = auto()
    NOT_YOUR_CALL = auto()
