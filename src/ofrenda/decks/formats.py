"""Files that are no table, refused by name so that their owner knows what to do."""

import re

from ofrenda.decks.problems import Code, refusal

_OPENINGS = {
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "XLS, DOC and password-protected": rb"\xd0\xcf\x11\xe0",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "JSON": rb'\s*(?:```\w*\s*)?(?:\[\s*[\[\]{"]|\{\s*["}])',
    "HTML and XML": rb"(?i)\s*<(?:\?xml|!doctype|html|table)",
}


def refuse_other_formats(opening: bytes) -> None:
    for name, pattern in _OPENINGS.items():
        if re.match(pattern, opening):
            raise refusal(Code.OTHER_FORMAT, format=name)
