"""One language's words while its table is being built."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from ofrenda.language.entries import Form, Reading
from ofrenda.locales import LanguageCode

from .sources import UNSEEN, Frequencies, own_list
from .wordnet import Synset


class Vocabulary:
    def __init__(self, code: LanguageCode) -> None:
        self.code: LanguageCode = code
        self.frequency = Frequencies(code)
        self.lists = own_list(code, "words")
        self.readings: dict[str, list[Reading]] = defaultdict(list)
        self.senses: dict[str, list[Synset]] = {}  # all of a lemma's
        self.everyday_senses: dict[str, list[Synset]] = {}  # proper names' too, in lower case
        # Known by their part of speech, whether or not we have their senses.
        self.verbs: set[str] = set()
        self.adjectives: set[str] = set()
        self._commonness: dict[str, float] = {}

    def add(self, spelling: str, form: Form, lemma: str) -> None:
        reading = Reading(form, lemma)
        if reading not in self.readings[spelling]:
            self.readings[spelling].append(reading)
            if form is not Form.HOMOGRAPH:
                self._commonness[lemma] = max(self.commonness(lemma), self.frequency(spelling))

    def commonness(self, lemma: str) -> float:
        """The frequency of its commonest form."""
        return self._commonness.get(lemma, UNSEEN)

    def is_lemma(self, word: str) -> bool:
        return Reading(Form.BASE, word) in self.readings.get(word, ())

    def lemmas(self) -> list[str]:
        """The commonest first."""
        lemmas = filter(self.is_lemma, self.readings)
        return sorted(lemmas, key=lambda lemma: (-self.commonness(lemma), lemma))

    def listed_forms(self) -> Iterator[tuple[str, Form, str]]:
        """Our own lines, such as `conjugated be: am is are`."""
        for heading, spellings in self.lists.items():
            kind, _, lemma = heading.partition(" ")
            if kind.upper() in Form.__members__:
                yield from ((spelling, Form[kind.upper()], lemma) for spelling in spellings)

    def own_words(self) -> set[str]:
        """Every common word that one of our lists mentions."""
        families, themes = own_list(self.code, "families"), own_list(self.code, "themes")
        lists = (*families.values(), *themes.values(), self.lists["more"])
        listed = {word for words in lists for word in words} | set(families) - {"-"}
        names = [own_list(code, "names") for code in get_args(LanguageCode)]
        return (
            listed - {place for one in names for place in one["places"]} - set(self.lists["proper"])
        )

    def correct(self) -> None:
        """Our lists have the last word on the small words and the irregular ones."""
        for word in self.lists["unchanging"]:
            self.readings[word] = []
            self.add(word, Form.BASE, word)
        for word in self.lists["only inflected"]:
            self.readings[word] = [r for r in self.readings[word] if r.form is not Form.BASE]
        for spelling, form, lemma in self.listed_forms():
            self.readings[spelling] = [
                r for r in self.readings[spelling] if r != (Form.HOMOGRAPH, lemma)
            ]
            self.add(spelling, form, lemma)
        for word in filter(self.is_lemma, own_list(self.code, "families")["-"]):
            # A number is not more numb, and an evening is seldom the act of making even.
            self.readings[word] = [
                Reading(Form.HOMOGRAPH if form is Form.CONJUGATED else form, lemma)
                for form, lemma in self.readings[word]
                if form is not Form.VARIANT
            ]
        for word in self.lists["not words"]:
            self.readings.pop(word, None)
        for spelling, readings in list(self.readings.items()):
            readings[:] = [reading for reading in readings if self.is_lemma(reading.lemma)]
            if not readings:
                del self.readings[spelling]
        self.readings = dict(self.readings)
