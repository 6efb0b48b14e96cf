"""A cell's text: tidied on the way in, and kept from becoming a formula on the way out."""

import re
import unicodedata
from typing import NamedTuple

# Terminal colours, controls, invisible spaces and the marks that reorder text.
# Joiners stay, since emoji and Persian need them.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,16}m|"
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Normalizing takes the square of a pile's height. What is left of one is still too long to keep.
_PILE_OF_MARKS = re.compile(r"(?<![^\w\x00-\x7f])([^\w\x00-\x7f]{256})[^\w\x00-\x7f]*+")
# Where the list separator is a semicolon, Excel starts a new cell after each one.
_CELL_START = r"(?:^|(?<=;))"
_FORMULA = r"""(?=[ '"]*+[-=+@＝＋－＠])"""
_TO_GUARD = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(_CELL_START + "'" + _FORMULA)


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = _PILE_OF_MARKS.sub(r"\1", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def guard(text: str) -> str:
    return _TO_GUARD.sub("'", text)


def unguard(text: str) -> str:
    return _GUARD.sub("", text)
