"""Find the header, in English or Spanish, and learn from it which column is which."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from ofrenda.decks.cells import Row
from ofrenda.engine import DeckKind
from ofrenda.language import fold

Column: TypeAlias = Literal["name", "surname", "hint", "traits", "young", "word"]

CHARACTER_COLUMNS: tuple[Column, ...] = ("name", "hint", "traits", "young")
TITLE_ROWS = 12
"""How far down a header is looked for."""

_LABELS: dict[Column, str] = {
    "name": "name, character, character name, full name, first name, person, who, relative, "
    "historical figure, nombre, personaje, nombre del personaje, nombre completo, persona, quien, "
    "difunto, familiar",
    "surname": "surname, last name, family name, apellido, apellido paterno, apellido materno",
    "hint": "hint, clue, description, definition, pista, descripcion, definicion, recuerdo",
    "traits": "trait, tag, keyword, rasgo, caracteristica, etiqueta, atributo, palabras clave",
    "young": "young, flower, yellow flower, kid, for kids, child, children, for children, "
    "joven, jovenes, flor, flor amarilla, niño, nino, para niños, infantil, peque",
    "word": "word, forbidden word, palabra, palabra prohibida, palabras prohibidas",
}
_COLUMNS = {
    label.replace(" ", "") + plural: column
    for column, labels in _LABELS.items()
    for label in labels.split(", ")
    for plural in ("", "s")
}
_PLAIN_LABEL = re.compile(r"\b(?:name|nombre|word|palabra|character|personaje)s?\b")
_LONGEST_LABEL = 60
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_NOT_LETTERS = re.compile(r"[\W_]")


class Header(NamedTuple):
    row: Row
    columns: tuple[Column | None, ...]

    @property
    def kind(self) -> DeckKind:
        return "words" if "word" in self.columns and "name" not in self.columns else "characters"

    @property
    def names(self) -> bool:
        return "name" in self.columns or "word" in self.columns

    @property
    def known(self) -> int:
        return len(set(self.columns) - {None})

    @property
    def is_sure(self) -> bool:
        """A lone "Persona" in the middle of a list may be anything."""
        return self.known > 1 or any(_PLAIN_LABEL.search(fold(cell)) for cell in self.row.filled)


def column_of(label: str) -> Column | None:
    """`Flor amarilla (sí/no)` is the column `young`."""
    if len(label) > _LONGEST_LABEL:
        return None
    return _COLUMNS.get(_NOT_LETTERS.sub("", _ASIDE.sub("", fold(label))))


def may_be_header(row: Row) -> bool:
    """In words of its own, such as `Timestamp, Name of your loved one`."""
    labels = [cell for cell in row.filled if len(cell) <= _LONGEST_LABEL and cell[0].isupper()]
    return len(row.filled) > 1 and any(
        column_of(label) not in (None, "young") or _PLAIN_LABEL.match(fold(label))
        for label in labels
    )


def find_header(rows: Sequence[Row], kind: DeckKind | None) -> Header | None:
    top = rows[:TITLE_ROWS]
    headers = [Header(row, tuple(map(column_of, row.cells))) for row in top]
    fitting = [one for at, one in enumerate(headers) if _is_header(one, top[: at + 1], kind)]
    best = max(fitting, key=lambda header: header.known, default=None)
    # A title may pass for a header: "Personajes", and under it "Nombre".
    below = fitting[1] if len(fitting) > 1 and fitting[:2] == headers[:2] else None
    if best and below and below.known == best.known and below.kind == best.kind:
        return below if best.kind == "characters" or not best.row.cells[0].islower() else best
    return best


def _is_header(header: Header, down_to_it: Sequence[Row], kind: DeckKind | None) -> bool:
    if header.known > 1:
        # Unless it is a line of words that happens to hold "flower" and "child".
        return header.known > len(header.row.filled) / 2 or (kind != "words" and header.names)
    if not header.names:
        return False
    if kind == "words" and header.kind == "characters":
        return False  # "name" is a fine forbidden word
    return all(_is_title(row, after, header) for row, after in pairwise(down_to_it))


def _is_title(row: Row, after: Row, header: Header) -> bool:
    """One known label is weak evidence, so whatever is above it must not look like a card."""
    if after.number > row.number + 1 or len(row.filled) < len(header.row.filled):
        return True
    text = " ".join(row.filled)
    return header.kind == "characters" or not text.isalpha() or column_of(text) is not None
