"""From the recogniser's guesses to a quote that someone may fairly be accused with."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_SURE = 0.45
_SURE_BESIDE_DOUBT = 0.85  # a misheard word often sheds a syllable, such as "de" or "no"
_WORTH_ASKING = 0.25


class Word(NamedTuple):
    text: str
    probability: float


def quote(words: Sequence[Word]) -> str:
    """What was said, with an ellipsis wherever the recogniser was in doubt. Empty if throughout."""
    words = _said_once(words)
    return _with_gaps(word.text if _is_sure(words, n) else "…" for n, word in enumerate(words))


def guess(words: Sequence[Word]) -> str:
    """The same with its doubtful words left in: enough to ask about, but not to accuse with."""
    likely = (word.text if word.probability >= _WORTH_ASKING else "…" for word in _said_once(words))
    return _with_gaps(likely)


def _with_gaps(words: Iterable[str]) -> str:
    text = re.sub(r"…( …)+", "…", " ".join(words))
    return text if re.search(r"\w", text) else ""


def _is_sure(words: Sequence[Word], place: int) -> bool:
    around = words[max(place - 1, 0) : place + 2]
    in_doubt = any(word.probability < _SURE for word in around)
    return not in_doubt or words[place].probability >= _SURE_BESIDE_DOUBT


def _said_once(words: Sequence[Word]) -> Sequence[Word]:
    """Up to the punctuation after which it only repeats itself."""
    plain = [re.sub(r"\W", "", word.text).casefold() for word in words]
    for turn in range(1, len(words)):
        first, rest = "".join(plain[:turn]), "".join(plain[turn:])
        if not words[turn - 1].text[-1:].isalpha() and (first * len(rest)).startswith(rest):
            return words[:turn]
    return words
