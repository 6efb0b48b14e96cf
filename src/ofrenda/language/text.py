"""Spelling without its accidents: case, accents and invisible characters."""

import unicodedata


def fold(text: str) -> str:
    """Drop case, accents and invisible characters. Ñ is a letter of its own, and stays."""
    if text.isascii() and text.isprintable():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold().replace("n\u0303", "ñ")
    return "".join(c for c in apart if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
