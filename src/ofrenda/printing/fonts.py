"""The screen's two typefaces, and others for the letters that they lack.

The files in `fonts/` are Fontsource's, unchanged. Each covers one range of letters.
"""

import io
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from fontTools import ttLib
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

if TYPE_CHECKING:
    import uharfbuzz

_CAN_SHAPE = find_spec("uharfbuzz") is not None
"""It has no wheel for Windows on ARM. There, the letters that need it count as missing."""

_OTHER_ALPHABETS = tuple(
    f"noto-sans-{letters}-600"
    for letters in ("latin-ext", "vietnamese", "cyrillic", "greek", "armenian-armenian")
)
_SHAPED = (
    "noto-sans-hebrew-hebrew-600",
    "noto-sans-arabic-arabic-600",
    "noto-sans-devanagari-600",
    "noto-sans-bengali-bengali-600",
    "noto-sans-thai-thai-600",
    "noto-emoji-emoji-600",
)
# Too big to ship. PDF readers bring their own, known by these names.
_READERS_OWN = (
    (range(0x3040, 0x3100), "HeiseiKakuGo-W5"),
    (range(0x3000, 0xA000), "STSong-Light"),
    (range(0xAC00, 0xD7A4), "HYGothic-Medium"),
)


class Face(Enum):
    DISPLAY = ("lilita-one-latin-400", "lilita-one-latin-ext-400", "figtree-latin-ext-700")
    PLAIN = ("figtree-latin-400", "figtree-latin-ext-400")
    BOLD = ("figtree-latin-700", "figtree-latin-ext-700")


class Font(NamedTuple):
    name: str
    shaped: bool = False
    """Its letters join or combine, so HarfBuzz picks the glyphs and we draw their outlines."""


@lru_cache(maxsize=4096)
def font_for(letter: str, face: Face) -> Font | None:
    for name in (*face.value, *_OTHER_ALPHABETS):
        if ord(letter) in _embedded(name).face.charToGlyph:
            return Font(name)
    for name in _SHAPED if _CAN_SHAPE else ():
        if shaper(name).get_nominal_glyph(ord(letter)):
            return Font(name, shaped=True)
    for letters, name in _READERS_OWN:
        if ord(letter) in letters:
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            return Font(name)
    return None


@cache
def shaper(name: str) -> "uharfbuzz.Font":
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(_truetype(name)))


@cache
def _embedded(name: str) -> TTFont:
    font = TTFont(name, io.BytesIO(_truetype(name)))
    font.face.name = name.encode()  # ReportLab would take a typeface's ranges for one font
    pdfmetrics.registerFont(font)
    return font


def _truetype(name: str) -> bytes:
    """Neither ReportLab nor HarfBuzz reads WOFF."""
    woff = (files(__package__) / "fonts" / f"{name}-normal.woff").read_bytes()
    font, file = ttLib.TTFont(io.BytesIO(woff), recalcTimestamp=False), io.BytesIO()
    font.flavor = None
    font.save(file)
    return file.getvalue()
