"""Why the room refuses a message. Each game has codes of its own for its moves."""

from enum import StrEnum, auto


class RoomCode(StrEnum):
    # The socket
    BAD_MESSAGE = auto()
    MESSAGE_TOO_BIG = auto()
    TOO_FAST = auto()
    WRONG_VERSION = auto()
    NO_SUCH_ROOM = auto()
    NO_TOKEN = auto()
    PASSWORD_NEEDED = auto()
    WRONG_PASSWORD = auto()
    TOO_MANY_TRIES = auto()
    SERVER_FULL = auto()
    WRONG_ORIGIN = auto()
    AT_HOME_ONLY = auto()
    STORAGE_FAILED = auto()
    SERVER_FAULT = auto()

    # Guests
    ONLY_WATCHING = auto()
    OPEN_HOUSE = auto()
    NO_NAME = auto()
    NAME_TOO_LONG = auto()
    NAME_TAKEN = auto()
    RUDE_TEXT = auto()
    ROOM_LOCKED = auto()
    CODE_TOO_SHORT = auto()
    REMOVED = auto()
    TURNED_AWAY = auto()
    ROOM_FULL = auto()
    NOT_JOINED = auto()
    ALREADY_JOINED = auto()
    NO_SUCH_GUEST = auto()
    NO_SUCH_CLAIM = auto()
    GUEST_IS_HERE = auto()
    GUEST_IS_AWAY = auto()
    HOST_ONLY = auto()

    # The table
    NO_SUCH_GAME = auto()
    NO_SUCH_DECK = auto()
    BAD_OPTIONS = auto()
    GAME_IN_PROGRESS = auto()
    TOO_MANY_GAMES = auto()
    NO_GAME = auto()
    UNREADABLE_GAME = auto()
    NOT_SEATED = auto()
    SEAT_TAKEN = auto()
    PAUSED = auto()

    # Talk
    NO_TEXT = auto()
    TEXT_TOO_LONG = auto()
    SILENCE = auto()
    CHAT_CLOSED = auto()
