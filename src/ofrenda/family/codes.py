"""Why a change to the altar, a picture or a keepsake is refused."""

from enum import StrEnum, auto


class FamilyCode(StrEnum):
    # The altar
    NOBODY_NAMED = auto()
    EMPTY_MEMORY = auto()
    FIELD_TOO_LONG = auto()
    TOO_MANY_LOVES = auto()
    ALTAR_FULL = auto()
    TOO_MANY_MEMORIES = auto()
    TOO_MUCH_TEXT = auto()
    NOT_ON_ALTAR = auto()
    NOT_YOURS = auto()
    KEEPER_ONLY = auto()
    CHANGED_MEANWHILE = auto()
    NOTHING_TO_UNDO = auto()

    # Pictures
    NO_PICTURE = auto()
    NOT_A_PICTURE = auto()
    HEIC_PICTURE = auto()
    BROKEN_PICTURE = auto()
    PICTURE_TOO_BIG = auto()
    TOO_MANY_PIXELS = auto()

    # Keepsakes
    NOT_A_KEEPSAKE = auto()
    NEWER_KEEPSAKE = auto()
    BROKEN_KEEPSAKE = auto()
    KEEPSAKE_TOO_BIG = auto()
