"""Why a move is refused, or a word questioned."""

from enum import StrEnum, auto


class Code(StrEnum):
    NOT_NOW = auto()
    NO_SUCH_SKULL = auto()
    ALREADY_WRITTEN = auto()
    DECK_SPENT = auto()
    ALREADY_PLACED = auto()
    NOT_YOUR_TIE = auto()
    NOT_TO_LOVE = auto()

    # The referee is certain.
    NO_WORD = auto()
    WORD_TOO_LONG = auto()
    TWO_WORDS = auto()
    RUDE_WORD = auto()
    A_NAME = auto()
    ON_THE_CARD = auto()
    SAME_WORD = auto()
    WRONG_FIRST_LETTER = auto()
    WRONG_LAST_LETTER = auto()
    FORBIDDEN_LETTER = auto()
    TOO_FEW_LETTERS = auto()
    TOO_MANY_LETTERS = auto()

    # The referee doubts, and the player may insist.
    MAYBE_A_NAME = auto()
    SAME_ROOT = auto()
    OFF_THEME = auto()
    NO_RHYME = auto()
    UNKNOWN_WORD = auto()


DOUBTS = frozenset(
    {Code.MAYBE_A_NAME, Code.SAME_ROOT, Code.OFF_THEME, Code.NO_RHYME, Code.UNKNOWN_WORD}
)
