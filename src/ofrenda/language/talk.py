"""Who said what: finding a word, or a conjugated verb, in a line of chat."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .dictionary import Dictionary
from .disguises import tokens, unmask
from .entries import VERB_FORMS, Form, Reading
from .files import read_list
from .kinds import Span
from .roots import roots
from .text import fold, spell

_LONGEST_REMEMBERED = 500
_CLAUSE_END = re.compile(r"[.,;:!?¿¡]")


class Heard(NamedTuple):
    span: Span
    lemmas: frozenset[str]  # folded, with its own spellings
    is_conjugated: bool


class Listener:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._grammar = read_list(dictionary.code, "grammar.txt")
        self._contractions = self._grammar["with a verb inside"]
        # One line is checked for every word on the table.
        self._remembered = lru_cache(64)(self._hear)

    def find(self, word: str, utterance: str) -> tuple[Span, ...]:
        parts = spell(word).replace("-", " ").split()
        heard = self._heard(utterance)
        if not parts:
            return ()
        wanted = self._wanted("".join(parts))
        spans = [one.span for one in heard if not wanted.isdisjoint(one.lemmas)]
        if len(parts) > 1:
            spans += _phrases([self._wanted(part) for part in parts], heard)
        return _apart(spans)

    def conjugated(self, utterance: str) -> tuple[Span, ...]:
        return _apart(one.span for one in self._heard(utterance) if one.is_conjugated)

    def _wanted(self, word: str) -> set[str]:
        """A card that says "comida" means the meal, and not every form of "comer"."""
        readings = self._dictionary.readings(word)
        plain = [lemma for form, lemma in readings if form not in VERB_FORMS]
        lemmas = plain or [lemma for _, lemma in readings]
        key = fold(word)
        guessed = (
            ()
            if readings or len(key) < 3
            else (*self._dictionary.plurals(key), key.replace("'", ""))
        )
        unknown = (guess for guess in guessed if not self._dictionary.knows(guess))
        # A word in another alphabet is heard as its look-alikes are.
        return {key, unmask(word)[0], *map(fold, lemmas), *unknown}

    def _heard(self, utterance: str) -> tuple[Heard, ...]:
        hear = self._remembered if len(utterance) <= _LONGEST_REMEMBERED else self._hear
        return hear(utterance)

    def _hear(self, utterance: str) -> tuple[Heard, ...]:
        heard = []
        before, last_end = "", 0
        for start, end, spellings in tokens(self._dictionary, utterance):
            if _CLAUSE_END.search(utterance, last_end, start):
                before = ""
            readings = [reading for word in spellings for reading in self._read(word, before)]
            lemmas = {fold(lemma) for _, lemma in readings} | set(map(fold, spellings))
            is_verb = spell(spellings[0]) in self._contractions or self._is_verb(readings, before)
            heard.append(Heard((start, end), frozenset(lemmas), is_verb))
            before, last_end = spellings[0], end
        return tuple(heard)

    def _read(self, word: str, before: str) -> list[Reading]:
        """The readings that make sense after the word before: "la sal", but "no sal…"."""
        readings = self._dictionary.readings(word)
        plain = [reading for reading in readings if reading.form not in VERB_FORMS]
        verbs = [reading for reading in readings if reading.form in VERB_FORMS]
        is_name = bool(verbs) and not self._dictionary.entries(word)[0].readings
        if is_name and all(form is Form.HOMOGRAPH for form, _ in verbs):
            # "Asia" is the continent, but "lo asia" has lost an accent.
            readings = readings if before in self._grammar["before a verb"] else plain
        elif plain and before in self._grammar["before a noun"]:
            readings = plain
        elif plain and before not in self._grammar["before a verb"]:
            readings = plain + [verb for verb in verbs if self._is_likely(word, verb)]
        # A plural's lemma may have one of its own: gatas, gata, gato.
        singulars = (lemma for form, lemma in readings if form is Form.PLURAL)
        further = (r for lemma in singulars for r in self._dictionary.readings(lemma))
        return readings + [reading for reading in further if reading.form is Form.VARIANT]

    def _is_likely(self, word: str, verb: Reading) -> bool:
        """With no clue, "trabajo" may be "I work", but "sal" is salt and "comida" a meal."""
        if verb.form is Form.CONJUGATED:
            return True
        if re.search(self._dictionary.spelling.participle, word):
            return False
        return not roots(self._dictionary, word).isdisjoint(roots(self._dictionary, verb.lemma))

    def _is_verb(self, readings: list[Reading], before: str) -> bool:
        conjugated = [form in VERB_FORMS for form, _ in readings]
        return any(conjugated) and (all(conjugated) or before in self._grammar["before a verb"])


def _phrases(parts: list[set[str]], heard: tuple[Heard, ...]) -> Iterator[Span]:
    for at in range(len(heard) - len(parts) + 1):
        run = heard[at : at + len(parts)]
        if all(not part.isdisjoint(one.lemmas) for part, one in zip(parts, run, strict=True)):
            yield run[0].span[0], run[-1].span[1]


def _apart(spans: Iterable[Span]) -> tuple[Span, ...]:
    """In order, and each stretch of text once."""
    kept: list[Span] = []
    for span in sorted(spans):
        if not kept or span[0] >= kept[-1][1]:
            kept.append(span)
    return tuple(kept)
