"""Why a move is refused."""

from enum import StrEnum, auto


class Code(StrEnum):
    NOT_NOW = auto()
    NOT_YOUR_HERO = auto()
    HERO_DOWN = auto()
    TURN_ENDED = auto()
    DIE_ROLLED = auto()
    NOT_MOVED = auto()
    OFF_THE_BOARD = auto()
    RAN = auto()
    NO_SHOTS = auto()
    ALREADY_FALLEN = auto()
    OUT_OF_RANGE = auto()
    OUT_OF_SIGHT = auto()
    ALREADY_CALLED = auto()
    NOBODY_CALLED = auto()
    NO_SUCH_HERO = auto()
    NEEDS_A_PERSON = auto()
    OTHER_BOARD = auto()
    NONE_OUT = auto()
    PILE_EMPTY = auto()
    CANNOT_UNDO = auto()
