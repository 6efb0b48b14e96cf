"""What guests call themselves and say, made fit to show."""

import unicodedata

from ofrenda.engine import IllegalMove
from ofrenda.language import fold, load
from ofrenda.protocol import RoomCode
from ofrenda.server.settings import is_clean
from ofrenda.store.records import Evening

LONGEST_NAME = 20
LONGEST_LINE = 200

BOT_NAMES = (
    "Catrina", "Pancho", "Lupita", "Chucho", "Xóchitl", "Nacho", "Remedios", "Tito",
    "Chabela", "Fermín", "Concha", "Lalo", "Jacinta", "Memo", "Soledad", "Beto",
)  # fmt: skip

_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str) -> str:
    """One line, without the characters that hide or that turn the text around it."""
    kept = (
        c
        for c in unicodedata.normalize("NFC", text)
        if c.isspace() or c in _JOINERS or not _is_hidden(c)
    )
    return " ".join("".join(kept).split())


def guest_name(text: str, evening: Evening) -> str:
    return _checked(text, evening, LONGEST_NAME, RoomCode.NO_NAME, RoomCode.NAME_TOO_LONG)


def chat_line(text: str, evening: Evening) -> str:
    return _checked(text, evening, LONGEST_LINE, RoomCode.NO_TEXT, RoomCode.TEXT_TOO_LONG)


def same_name(a: str, b: str) -> bool:
    return fold(a) == fold(b)


def _is_hidden(character: str) -> bool:
    return character in _BLANKS or unicodedata.category(character) in ("Cc", "Cf", "Cs")


def _checked(text: str, evening: Evening, longest: int, empty: RoomCode, too_long: RoomCode) -> str:
    text = tidy(text)
    if len(text) > longest:
        raise IllegalMove(too_long, most=longest)
    if not fold(text).strip():
        raise IllegalMove(empty)
    if is_clean(evening) and load(evening.language).is_rude(text):
        raise IllegalMove(RoomCode.RUDE_TEXT)
    return text
