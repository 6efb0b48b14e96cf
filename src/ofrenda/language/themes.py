"""Whether a word belongs to a theme: a fair friend's answer, and a cautious one for bots."""

from .dictionary import Dictionary
from .files import read_list
from .kinds import Theme
from .text import fold, spell

_INCLUDES: dict[Theme, set[Theme]] = {
    "object": {"clothing", "food", "vehicle"},
    "nature": {"animal"},
}


class Themes:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        lists = read_list(dictionary.code, "themes.txt")
        self._typical = {heading: set(words) for heading, words in lists.items()}
        self._fair: dict[str, set[str]] = {}
        for heading, words in lists.items():
            self._fair.setdefault(heading.removeprefix("also "), set()).update(map(fold, words))

    def fits(self, word: str, theme: Theme) -> bool | None:
        if spell(word) in self._typical.get(theme, ()):
            return True
        if not self._senses(word):
            word = self._dictionary.base(word, ("small", "plural")) or word
        forms = set(map(fold, self._dictionary.lemmas(word) or (spell(word),)))
        senses = self._senses(word)
        for kind in (theme, *_INCLUDES.get(theme, ())):
            if kind in senses or not forms.isdisjoint(self._fair.get(kind, ())):
                return True
        return False if senses else None

    def is_typical(self, word: str, theme: Theme) -> bool:
        """The dictionary has a town called Hare, but no guest would take it for a place."""
        if theme not in self._typical:
            return self.fits(word, theme) is not False
        return spell(word) in self._typical[theme]

    def _senses(self, word: str) -> set[str]:
        entries = [*self._dictionary.entries(word), *self._dictionary.headwords(word)]
        return {theme for entry in entries for theme in entry.themes}
