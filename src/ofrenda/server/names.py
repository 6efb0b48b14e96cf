"""What guests call themselves and say, made fit to show."""

from ofrenda.engine import IllegalMove
from ofrenda.language import fold, load, one_line
from ofrenda.protocol import RoomCode
from ofrenda.server.settings import is_clean
from ofrenda.store.records import Evening

LONGEST_NAME = 20
LONGEST_LINE = 200

BOT_NAMES = (
    "Catrina", "Pancho", "Lupita", "Chucho", "Xóchitl", "Nacho", "Remedios", "Tito",
    "Chabela", "Fermín", "Concha", "Lalo", "Jacinta", "Memo", "Soledad", "Beto",
)  # fmt: skip


def guest_name(text: str, evening: Evening) -> str:
    return _checked(text, evening, LONGEST_NAME, RoomCode.NO_NAME, RoomCode.NAME_TOO_LONG)


def chat_line(text: str, evening: Evening) -> str:
    return _checked(text, evening, LONGEST_LINE, RoomCode.NO_TEXT, RoomCode.TEXT_TOO_LONG)


def same_name(a: str, b: str) -> bool:
    return fold(a) == fold(b)


def _checked(text: str, evening: Evening, longest: int, empty: RoomCode, too_long: RoomCode) -> str:
    text = one_line(text)
    if len(text) > longest:
        raise IllegalMove(too_long, most=longest)
    if not fold(text).strip():
        raise IllegalMove(empty)
    if is_clean(evening) and load(evening.language).is_rude(text):
        raise IllegalMove(RoomCode.RUDE_TEXT)
    return text
