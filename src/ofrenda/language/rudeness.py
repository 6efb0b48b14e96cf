"""Slurs and obscenities, through disguises, and never by an accident of spelling."""

import re
from functools import cache

from ofrenda.locales import LANGUAGES, LanguageCode

from .dictionary import LONGEST_WORD, Dictionary
from .disguises import Token, tokens, unmask
from .files import any_of, read_list
from .spelling import spelling
from .text import apart_at_humps, fold

_STARRED = re.compile(r"(?<![^\W\d_])[^\W\d_]+[*#%](?:[^\W\d_]|[*#%])*")
_SOUND_ALIKES = (("ph", "f"), ("v", "u"), ("z", "s"), ("k", "c"), ("x", "ch"))


class RudeWords:
    """One language's list."""

    def __init__(self, code: LanguageCode) -> None:
        lists = read_list(code, "rude.txt")
        grown = (stem + ending for stem in lists["take endings"] for ending in lists["endings"])
        words = (*lists["words"], *grown)
        self.words = {word + plural for word in words for plural in ("", *spelling(code).plurals)}
        self.words -= set(lists["innocent"])
        self.names = any_of(lists["names too"])
        self.codes = any_of(lists["codes"])
        self.innocent = set(lists["innocent"])
        self.never_offered = set(lists["never offered"])
        self.stems = any_of(lists["stems"])
        self.phrases = any_of(lists["phrases"], r"\b{}\b")
        self.innocent_phrases = any_of(lists["innocent phrases"], r"\b{}\b")


@cache
def _rude_words(code: LanguageCode) -> RudeWords:
    return RudeWords(code)


def is_rude_code(code: str) -> bool:
    """Whether a room's code, which has no vowels, would read badly on a TV in any language."""
    return any(_rude_words(one).codes.search(code.lower()) for one in LANGUAGES)


class Censor:
    """Knows every language's list, but lets pass what is a plain word in its own."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._lists = [_rude_words(code) for code in LANGUAGES]
        self._own = _rude_words(dictionary.code)

    def is_rude(self, text: str, is_name: bool = False) -> bool:
        """In a name, a word that is also a real name needs no capital to be taken for one."""
        readings = {text, apart_at_humps(text)}
        return self._has_starred(text) or any(self._has_rude(one, is_name) for one in readings)

    def may_offer(self, word: str) -> bool:
        return fold(word) not in self._own.never_offered and not self.is_rude(word)

    def _has_rude(self, text: str, is_name: bool) -> bool:
        found = tokens(self._dictionary, text)
        line = " ".join(map(self._likeliest, found))
        excused: set[str] = set()
        for rude in self._lists:
            if rude.phrases.search(line):
                return True
            excused.update(*(phrase.split() for phrase in rude.innocent_phrases.findall(line)))
        return any(
            self._is_rude_token(token, is_name or text[token.start : token.end].istitle())
            for token in found
            if fold(token.spellings[0]) not in excused
        )

    def _likeliest(self, token: Token) -> str:
        return fold(next(filter(self._dictionary.knows, token.spellings), token.spellings[0]))

    def _is_rude_token(self, token: Token, may_be_a_name: bool) -> bool:
        first, *others = map(fold, token.spellings)
        if first in self._own.innocent:
            return False
        if may_be_a_name and any(rude.names.fullmatch(first) for rude in self._lists):
            return False
        if self._dictionary.entries(first) and first.isalpha():
            return self._is_listed(first) or self._is_listed_form(first)
        spellings = [first, *others, *(first.replace(*pair) for pair in _SOUND_ALIKES)]
        return any(self._is_listed(word) or self._hides_a_stem(word) for word in spellings)

    def _is_listed(self, word: str) -> bool:
        if word in self._own.words:
            return True
        listed = any(word in rude.words for rude in self._lists)
        return listed and not self._dictionary.knows(word)

    def _is_listed_form(self, word: str) -> bool:
        lemmas = self._dictionary.lemmas(word)
        return bool(lemmas) and all(fold(lemma) in self._own.words for lemma in lemmas)

    def _hides_a_stem(self, word: str) -> bool:
        """Only in a word that no dictionary has, so Scunthorpe and "computadora" are safe."""
        hidden = any(rude.stems.search(word) for rude in self._lists)
        return hidden and not self._dictionary.entries(word)

    def _has_starred(self, text: str) -> bool:
        for starred in _STARRED.findall(unmask(text)[0]):
            # One star at the end is only a footnote, or a typo put right.
            if len(starred) <= LONGEST_WORD and not starred.removesuffix("*").isalpha():
                pattern = re.compile(re.sub(r"[*#%]", ".", starred))
                if any(pattern.fullmatch(word) for rude in self._lists for word in rude.words):
                    return True
        return False
