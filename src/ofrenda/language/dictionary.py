"""Looking a word up, however it was typed, and making sense of one that is not there."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ofrenda.locales import LanguageCode

from .affixes import Affixes, Guess
from .entries import VERB_FORMS, Entry, Form, Reading
from .files import SortedTable, data_file
from .kinds import Certainty
from .spelling import rewritten, spelling
from .text import fold, spell

LONGEST_WORD = 40
REMEMBERED = 8192


class Dictionary:
    def __init__(self, code: LanguageCode) -> None:
        self.code: LanguageCode = code
        self.spelling = spelling(code)
        self._table = SortedTable(data_file(code, "words.tsv.gz"))
        self._affixes = Affixes(code)
        # Without this, No Hablan's bots take half as long again.
        self._remembered = lru_cache(REMEMBERED)(self._look_up)

    def entries(self, word: str) -> tuple[Entry, ...]:
        return self._remembered(word) if len(word) <= LONGEST_WORD else ()

    def readings(self, word: str) -> list[Reading]:
        return [reading for entry in self.entries(word) for reading in entry.readings]

    def lemmas(self, word: str) -> tuple[str, ...]:
        likely = (lemma for form, lemma in self.readings(word) if form is not Form.HOMOGRAPH)
        return tuple(dict.fromkeys(likely))

    def knows(self, word: str) -> bool:
        return any(entry.readings for entry in self.entries(word))

    def is_settled(self, word: str) -> bool:
        """A word or a plain name, and so no misspelling of another."""
        return _is_settled(self.entries(word))

    def plurals(self, key: str) -> set[str]:
        """What the plural of a word that we lack might be."""
        return {key + ending for ending in self.spelling.plurals}

    def singulars(self, key: str) -> set[str]:
        return {key.removesuffix(ending) for ending in self.spelling.plurals}

    def headwords(self, word: str) -> list[Entry]:
        """The entries of a word's lemmas, which hold its roots and themes."""
        lemmas = self.lemmas(word)
        return [e for lemma in lemmas for e in self.entries(lemma) if e.spelling == lemma]

    def base(self, word: str, kinds: tuple[str, ...]) -> str | None:
        """The known word that a made-up one was made from, with affixes of these kinds."""
        guesses = [guess for guess in self.guesses(word) if guess.kind in kinds]
        guesses.sort(key=lambda guess: kinds.index(guess.kind))
        return next((g.base for g in guesses if len(g.base) > 2 and self._is_plain(g.base)), None)

    def guesses(self, word: str) -> list[Guess]:
        """What it might be made from, by its spelling alone."""
        return list(self._affixes.guesses(fold(word))) if len(word) <= LONGEST_WORD else []

    def _is_plain(self, word: str) -> bool:
        return any(form not in VERB_FORMS for form, _ in self.readings(word))

    def _look_up(self, word: str) -> tuple[Entry, ...]:
        typed = spell(word)
        key = fold(typed)
        found = self._stored(key)
        # Beside a word, a proper name counts as one too: "Asia" is not the verb "asía".
        is_word = any(entry.readings for entry in found)
        exact = [entry for entry in found if entry.spelling == typed and is_word]
        if not exact:
            return tuple(found if _is_settled(found) else found + self._with_pronouns(typed, key))
        if typed != key:
            return tuple(exact)
        # An accent may have been left out, but "caso" is far likelier a case than "casó".
        return (*exact, *(_unlikely(entry) for entry in found if entry not in exact))

    def _stored(self, key: str) -> list[Entry]:
        return [Entry.from_row(row) for row in self._table.rows(key)]

    def _with_pronouns(self, typed: str, key: str) -> list[Entry]:
        """Some languages join pronouns to a verb: comerlo, dámelo."""
        pronouns = self.spelling.pronouns
        verbs = []
        for _ in range(pronouns.most):
            key, stripped = re.subn(pronouns.pattern, "", key)
            stem = rewritten(key, pronouns.mend)
            for entry in self._stored(stem) if stripped else ():
                for form, lemma in entry.readings:
                    if form in VERB_FORMS:
                        verbs.append(Reading(Form.CONJUGATED, lemma))
                    elif form is Form.BASE and re.search(pronouns.infinitive, stem):
                        verbs.append(Reading(Form.VARIANT, lemma))
        return [Entry(typed, tuple(verbs))] if verbs else []


def _is_settled(entries: Iterable[Entry]) -> bool:
    return any(entry.readings or entry.name is Certainty.CERTAIN for entry in entries)


def _unlikely(entry: Entry) -> Entry:
    readings = (
        Reading(Form.HOMOGRAPH if form is Form.CONJUGATED else form, lemma)
        for form, lemma in entry.readings
    )
    return entry._replace(readings=tuple(readings))
