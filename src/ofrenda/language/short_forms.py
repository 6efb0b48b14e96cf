"""What chat's short forms and contractions stand for, as a language's `chat.txt` lists them."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from ofrenda.locales import LanguageCode

from .files import any_of, read_list

Phrase = tuple[str, ...]

_ITSELF = ("itself",)
_BOUND = re.compile(r"(.*)\{(.+)\}(.*)")


class Place(NamedTuple):
    """Where a form has one of its meanings."""

    before: re.Pattern[str]
    after: re.Pattern[str]
    meaning: Phrase


class ShortForms:
    def __init__(self, code: LanguageCode) -> None:
        lists = read_list(code, "chat.txt")
        self.drawn_out = set(lists.pop("drawn out", ()))
        contractions = lists.pop("contractions", ())
        self._endings: dict[str, Phrase] = {}
        self._anywhere: dict[str, list[Phrase]] = defaultdict(list)
        self._places: dict[str, list[Place]] = defaultdict(list)
        for heading, forms in lists.items():
            for form in forms:
                self._add(form, tuple(heading.split()))
        for word in contractions:
            self._anywhere[word.replace("'", "")] = self.of(word)

    def _add(self, form: str, meaning: Phrase) -> None:
        if bound := _BOUND.fullmatch(form):
            before, word, after = bound.groups()
            starts_a_word = r"\b" if before[:1].isalpha() or before[:1] == "(" else ""
            place = Place(any_of([f"{starts_a_word}{before}$"]), any_of([f"(?:{after})"]), meaning)
            self._places[word].append(place)
        elif form.startswith("-"):
            self._endings[form[1:]] = meaning
        else:
            self._anywhere[form].append(meaning)

    def has(self, word: str) -> bool:
        """Whether it is a short form anywhere."""
        return word in self._places or bool(self.of(word))

    def of(self, word: str) -> list[Phrase]:
        """What a folded word stands for wherever it is."""
        if word in self._anywhere:
            return self._anywhere[word]
        return [
            (word.removesuffix(ending), *meaning)
            for ending, meaning in self._endings.items()
            if word.endswith(ending) and word != ending
        ]

    def between(self, before: str, word: str, after: str) -> list[Phrase]:
        """What it stands for between the start of its clause and the rest of the line."""
        places = self._places.get(word, ())
        found = [p.meaning for p in places if p.before.search(before) and p.after.match(after)]
        return [] if _ITSELF in found else found + self.of(word)


@cache
def short_forms(code: LanguageCode) -> ShortForms:
    return ShortForms(code)
