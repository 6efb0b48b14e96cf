"""Set a line of text in any script, and break a text into lines. Widths are in ems."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from bidi import get_display
from reportlab.pdfbase.pdfmetrics import stringWidth

from ofrenda.printing.fonts import Face, Font, font_for, shaper

_MISSING = "?"


class Glyph(NamedTuple):
    id: int
    x: float
    y: float


class Run(NamedTuple):
    font: Font
    text: str
    width: float
    glyphs: tuple[Glyph, ...] = ()
    """Of a shaped font, in its own units."""


def unprintable(text: str) -> bool:
    return any(not font_for(letter, Face.PLAIN) and not _clings(letter) for letter in text)


@lru_cache(maxsize=4096)
def runs(line: str, face: Face) -> tuple[Run, ...]:
    """From left to right."""
    letters = _with_fonts(get_display(line), face)
    return tuple(
        _run("".join(letter for letter, _ in group), font, line, backwards=backwards)
        for (font, backwards), group in groupby(letters, itemgetter(1))
    )


def width(line: str, face: Face) -> float:
    return sum(run.width for run in runs(line, face))


def wrap(text: str, face: Face, room: float) -> list[str]:
    """Break between words, and inside a word only if it is wider than a whole line."""
    lines: list[str] = []
    used, space = 0.0, width(" ", face)
    for word in filter(None, text.split(" ")):
        wide = width(word, face)
        if lines and used + space + wide <= room:
            lines[-1] += f" {word}"
            used += space + wide
        else:
            lines += _pieces(word, face, room) if wide > room else [word]
            used = width(lines[-1], face)
    return lines


def evened(text: str, rows: list[str], face: Face) -> list[str]:
    """As many lines, of more equal length, so that no word is left alone on the last."""
    if len(rows) > 1 and " ".join(rows) == text:
        widest = max(width(row, face) for row in rows)
        for share in (0.6, 0.7, 0.8, 0.9):
            narrower = wrap(text, face, widest * share)
            if len(narrower) == len(rows) and " ".join(narrower) == text:
                return narrower
    return rows


def _pieces(word: str, face: Face, room: float) -> list[str]:
    pieces = [""]
    for letter in word:
        joined = _clings(letter) or pieces[-1].endswith("\u200d")
        if pieces[-1] and not joined and width(pieces[-1] + letter, face) > room:
            head, hyphen, tail = pieces[-1].rpartition("-")
            pieces[-1:] = [head + hyphen, tail] if hyphen else [tail, ""]
        pieces[-1] += letter
    return pieces


def _clings(letter: str) -> bool:
    """Accents, joiners and skin tones belong to the letter before them."""
    return unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf") or "🏻" <= letter <= "🏿"


def _with_fonts(line: str, face: Face) -> Iterator[tuple[str, tuple[Font, bool]]]:
    """Each letter, with its font and whether it is written from right to left."""
    usual = font_for(_MISSING, face) or Font(face.value[0])
    last = usual, False
    for letter in line:
        if not _clings(letter):
            font = font_for(letter, face)
            last = font or usual, unicodedata.bidirectional(letter) in ("R", "AL")
            yield letter if font else _MISSING, last
        elif last[0].shaped:
            yield letter, last


def _run(text: str, font: Font, line: str, *, backwards: bool) -> Run:
    if not font.shaped:
        return Run(font, text, stringWidth(text, font.name, 1))
    import uharfbuzz

    # HarfBuzz wants the order of typing, also of an emoji's parts within right-to-left text.
    if backwards or text not in line:
        text = get_display(text, base_dir="R")
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    uharfbuzz.shape(shaper(font.name), buffer)
    glyphs, x = [], 0
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if glyph.codepoint:
            glyphs.append(Glyph(glyph.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
    return Run(font, text, x / shaper(font.name).face.upem, tuple(glyphs))
