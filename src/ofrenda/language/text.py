"""Spelling without its accidents: case, accents and invisible characters."""

import unicodedata

_SPANISH = str.maketrans("áéíóúü", "aeiouu")


def fold(text: str) -> str:
    """Drop case, accents and invisible characters. Ñ is a letter of its own, and stays."""
    if text.isascii() and text.isprintable():
        return text.lower()
    if (plain := text.lower().translate(_SPANISH)).replace(
        "ñ", ""
    ).isascii() and plain.isprintable():
        return plain
    apart = unicodedata.normalize("NFKD", text).casefold().replace("n\u0303", "ñ")
    return "".join(c for c in apart if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


def spell(word: str) -> str:
    """A word as a dictionary would print it: in lower case, with its accents."""
    return unicodedata.normalize("NFC", word).strip().lower().replace("’", "'")
