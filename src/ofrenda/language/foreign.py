"""Whether an answer is in another language. A borrowed word or a name does not make it so."""

import re
import unicodedata
from collections.abc import Iterator

from .chat import is_proper_noun
from .dictionary import Dictionary
from .disguises import LONG_RUN, WORD, undisguised, unmask
from .files import any_of, read_list
from .kinds import Certainty
from .short_forms import short_forms

_LAUGH = re.compile(r"[aeiou]?(?:[hj]+[aeiou]+){2,}[hj]?")


class Vocabulary:
    """The words that one language's speakers would call their own."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        lists = read_list(dictionary.code, "borrowed.txt")
        self._ours = {form for word in lists["ours"] for form in (word, *dictionary.plurals(word))}
        self.phrases = any_of(lists["phrases"], r"\b{}\b")
        self.foreign = set(lists["foreign"])

    def has(self, word: str) -> bool:
        plain = undisguised(self._dictionary, word) if LONG_RUN.search(word) else ()
        return any(map(self._has, (word, *plain)))

    def _has(self, word: str) -> bool:
        is_listed = word in self._ours or bool(short_forms(self._dictionary.code).of(word))
        return word not in self.foreign and (is_listed or self._dictionary.knows(word))

    def is_name(self, word: str) -> bool:
        """Only ever someone's name."""
        entries = self._dictionary.entries(word)
        return word not in self.foreign and any(e.name is Certainty.CERTAIN for e in entries)


def is_foreign(text: str, own: Vocabulary, others: list[Vocabulary]) -> bool:
    """More of its words belong only to other languages than only to this one."""
    balance = 0
    for word in _telling(text, own):
        is_theirs = word in own.foreign or any(other.has(word) for other in others)
        balance += is_theirs - own.has(word)
    return balance > 0 or _is_in_another_script(text, own)


def _telling(text: str, own: Vocabulary) -> Iterator[str]:
    """Its words, but for laughs, lone letters and every word of a name such as El Santo."""
    plain, places = unmask(text)
    words = list(WORD.finditer(own.phrases.sub(lambda phrase: " " * len(phrase[0]), plain)))
    spans = [(places[word.start()], places[word.end()]) for word in words]
    proper = [is_proper_noun(text, *span) for span in spans]
    for at, (word, (start, end)) in enumerate(zip(words, spans, strict=True)):
        starts_a_name = text[start:end].istitle() and any(proper[at + 1 : at + 2])
        is_name = any(own.is_name(one[0]) for one in words[max(at - 1, 0) : at + 1])
        is_noise = len(word[0]) < 2 or word[0].isdigit() or _LAUGH.fullmatch(word[0])
        if not (proper[at] or starts_a_name or is_name or is_noise):
            yield word[0]


def _is_in_another_script(text: str, own: Vocabulary) -> bool:
    """And not merely our words, disguised in its letters."""
    letters = [c for c in unicodedata.normalize("NFKC", text) if c.isalpha()]
    is_other = len(letters) > 1 and not any("LATIN" in unicodedata.name(c, "") for c in letters)
    return is_other and not any(map(own.has, WORD.findall(unmask(text)[0])))
