"""Spelling without its accidents: case, accents and invisible characters."""

import re
import unicodedata

_HUMP = re.compile(r"(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ][a-zß-ÿ])")
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def fold(text: str) -> str:
    """Drop case, accents and invisible characters. Ñ is a letter of its own, and stays."""
    if text.isascii() and text.isprintable():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold().replace("n\u0303", "ñ")
    return "".join(c for c in apart if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


def spell(word: str) -> str:
    """A word as a dictionary would print it: in lower case, with its accents."""
    return unicodedata.normalize("NFC", word).strip().lower().replace("’", "'")


def apart_at_humps(text: str) -> str:
    """ElGranMago is three words."""
    return _HUMP.sub(" ", text)


def one_line(text: str) -> str:
    """Fit to show: without the characters that hide, or that turn the text around them."""
    kept = (
        c
        for c in unicodedata.normalize("NFC", text)
        if c.isspace() or c in _JOINERS or not _is_hidden(c)
    )
    return " ".join("".join(kept).split())


def _is_hidden(character: str) -> bool:
    return character in _BLANKS or unicodedata.category(character) in ("Cc", "Cf", "Cs")
