"""What a word is in another language."""

from ofrenda.locales import LanguageCode

from .dictionary import LONGEST_WORD, Dictionary
from .disguises import undisguised
from .entries import VERB_FORMS
from .files import SortedTable, data_file
from .text import fold, spell


class Glossary:
    """Rows of a key, its spelling, another language, and its glosses there, best first."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        file = data_file(dictionary.code, "glosses.tsv.gz")
        self._table = SortedTable(file) if file.is_file() else None

    def glosses(self, text: str, into: LanguageCode) -> tuple[str, ...]:
        """Those of the word itself, or else of what it is a form of: perritos, dog."""
        word = " ".join(spell(text[: 2 * LONGEST_WORD]).split())
        if found := self._listed(word, into):
            return found
        for plain in (word, *undisguised(self._dictionary, word[:LONGEST_WORD])[:2]):
            small = self._dictionary.base(plain, ("small", "plural"))
            for base in (*self._lemmas(plain), small or plain):
                if found := self._listed(base, into):
                    return found
        return ()

    def _lemmas(self, word: str) -> list[str]:
        """On its own, "aves" is birds sooner than a form of avenir."""
        readings = sorted(self._dictionary.readings(word), key=lambda one: one.form in VERB_FORMS)
        return [lemma for _, lemma in readings]

    def _listed(self, word: str, into: LanguageCode) -> tuple[str, ...]:
        rows = (
            [row for row in self._table.rows(fold(word)) if row[2] == into] if self._table else []
        )
        # "Papá" is never a potato, but "arbol" has lost its accent.
        exact = [row for row in rows if row[1] == word]
        is_a_word = any(e.spelling == word and e.readings for e in self._dictionary.entries(word))
        chosen = exact or ([] if is_a_word else rows)
        return tuple(chosen[0][3].split(",")) if chosen else ()
