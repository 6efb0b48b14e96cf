"""From bytes to text, in whichever encoding a computer in the Americas or Spain saved them."""

import re
from typing import get_args

import chardet

from ofrenda.decks.choices import Encoding
from ofrenda.decks.problems import Code, refusal

_LEGACY: dict[str, Encoding] = {name: name for name in get_args(Encoding)}
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OPENINGS = {
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "XLS, DOC and password-protected": rb"\xd0\xcf\x11\xe0",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "JSON": rb'\s*(?:```\w*\s*)?(?:\[\s*(?:[\[{"]|\]\s*$)|\{\s*["}])',
    "HTML and XML": rb"(?i)\s*<(?:\?xml|!doctype|html|table)",
}


def refuse_other_formats(opening: bytes) -> None:
    """By name, so that their owner knows what to do."""
    for name, pattern in _OPENINGS.items():
        if re.match(pattern, opening):
            raise refusal(Code.OTHER_FORMAT, format=name)


def decode(data: bytes, chosen: Encoding | None) -> tuple[str, Encoding | None]:
    """The text, and its encoding unless that is Unicode."""
    among = [*_UNICODE, *([chosen] if chosen else _LEGACY)]
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=among,
        compat_names=False,
    )
    # A lone "José" is a tie, and Windows is by far the likeliest.
    best = max(guesses, key=lambda it: it["confidence"] * (1 + 0.02 * (it["encoding"] == "cp1252")))
    if best["encoding"] is None:
        raise refusal(Code.UNREADABLE)
    return data.decode(best["encoding"], "replace"), _LEGACY.get(best["encoding"])
