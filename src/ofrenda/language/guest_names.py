"""Whether two guests' names would be taken for one."""

import re
import unicodedata

from .look_alikes import LOOK_ALIKES
from .text import one_line

# Accents, Hebrew and Arabic vowel points, joiners and emoji styles. Other marks, such as the
# vowels of Thai and Hindi, make another name.
_OPTIONAL = re.compile("[\u0300-\u036f\u05b0-\u05c7\u064b-\u0652\u200c\u200d\ufe00-\ufe0f]")
_SEPARATORS = re.compile(r"[\s'.,_\-\u2010-\u2015\u2212]")
_PLAIN_LETTERS = str.maketrans({**LOOK_ALIKES, "æ": "ae", "œ": "oe"})
_SAME_SHAPE = str.maketrans("I|0", "llO")


def same_name(a: str, b: str) -> bool:
    """Whatever their case, accents, apostrophes and spaces, or if they only look the same."""
    return any(ours == theirs for ours, theirs in zip(_keys(a), _keys(b), strict=True))


def _keys(name: str) -> tuple[str, str, str]:
    """As it is spelt; as it looks in our alphabet; and as it looks where I is drawn like l."""
    apart = unicodedata.normalize("NFKD", one_line(name).replace("´", "'"))
    bare = _OPTIONAL.sub("", apart.replace("n\u0303", "ñ").replace("N\u0303", "Ñ"))
    keys = (
        bare.casefold().translate(_PLAIN_LETTERS),
        bare.translate(_PLAIN_LETTERS).casefold().translate(_PLAIN_LETTERS),
        bare.translate(_SAME_SHAPE).translate(_PLAIN_LETTERS),
    )
    spelt, seen, drawn = (_SEPARATORS.sub("", key) or key for key in keys)
    return spelt, seen, drawn
