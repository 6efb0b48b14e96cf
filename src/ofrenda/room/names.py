"""What guests call themselves and say, made fit to show."""

from ofrenda.engine import IllegalMove
from ofrenda.language import fold, load, one_line
from ofrenda.protocol import RoomCode
from ofrenda.room.records import Evening

LONGEST_NAME = 20
LONGEST_LINE = 200

BOT_NAMES = (
    "Chayo", "Pancho", "Lupita", "Chucho", "Xóchitl", "Nacho", "Remedios", "Tito",
    "Chabela", "Fermín", "Concha", "Lalo", "Jacinta", "Memo", "Soledad", "Beto",
)  # fmt: skip


VISITOR_NAMES = (
    "Cempasúchil", "Colibrí", "Alebrije", "Mariposa", "Copal", "Jaguar", "Ajolote", "Quetzal",
    "Canela", "Cacao", "Vainilla", "Tamal", "Churro", "Atole", "Elote", "Nopal", "Maguey",
    "Tecolote", "Coyote", "Venado", "Tortuga", "Iguana", "Grillo", "Chapulín", "Luciérnaga",
    "Luna", "Estrella", "Cometa", "Lucero", "Nube", "Trueno", "Volcán", "Cenote", "Marimba",
    "Guitarra", "Trompeta", "Maraca", "Violín", "Sombrero", "Rebozo", "Sarape", "Piñata", "Trompo",
    "Papalote", "Farol", "Velita", "Dalia", "Girasol", "Jacaranda", "Guayaba", "Tejocote", "Mango",
    "Limón", "Calabaza", "Tamarindo", "Alegría", "Mazapán", "Buñuelo", "Pozole", "Tucán", "Ocelote",
    "Armadillo", "Mapache", "Cenzontle", "Ballena", "Delfín", "Coral", "Jade", "Ámbar", "Obsidiana",
)  # fmt: skip
"""In an open house, nobody types a name."""


def free_visitor_names(evening: Evening) -> list[str]:
    """Each newcomer is offered others first."""
    taken, first = {guest.name for guest in evening.guests}, evening.next_guest % len(VISITOR_NAMES)
    return [name for name in (*VISITOR_NAMES[first:], *VISITOR_NAMES[:first]) if name not in taken]


def guest_name(text: str, evening: Evening) -> str:
    if evening.open_house:
        free = free_visitor_names(evening)
        return text if text in free else free[0]
    name = _checked(text, LONGEST_NAME, RoomCode.NO_NAME, RoomCode.NAME_TOO_LONG)
    if is_unfit_name(name, evening):
        raise IllegalMove(RoomCode.RUDE_TEXT)
    return name


def chat_line(text: str, evening: Evening) -> str:
    line = _checked(text, LONGEST_LINE, RoomCode.NO_TEXT, RoomCode.TEXT_TOO_LONG)
    if is_unfit_line(line, evening):
        raise IllegalMove(RoomCode.RUDE_TEXT)
    return line


def is_unfit_name(name: str, evening: Evening) -> bool:
    return evening.clean and load(evening.language).is_rude_name(name)


def is_unfit_line(line: str, evening: Evening) -> bool:
    return evening.clean and load(evening.language).is_rude(line)


def plain_name(guest_id: int) -> str:
    return f"Calaca {guest_id}"


def _checked(text: str, longest: int, empty: RoomCode, too_long: RoomCode) -> str:
    text = one_line(text)
    if len(text) > longest:
        raise IllegalMove(too_long, most=longest)
    if not fold(text).strip():
        raise IllegalMove(empty)
    return text
