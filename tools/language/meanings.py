"""Whether two words that look related are related in meaning."""

import re

from .sources import own_list
from .vocabulary import Vocabulary
from .wordnet import Synset, WordNet

_TOO_GENERAL = frozenset(own_list("en", "words")["too general"])


class Meanings:
    """Two words agree in meaning when WordNet defines one by the other, or links the two."""

    def __init__(self, wordnet: WordNet, english: Vocabulary) -> None:
        self._wordnet, self._english = wordnet, english
        self._about: dict[str, frozenset[str]] = {}

    def agree(self, words: Vocabulary, word: str, base: str) -> bool:
        return self.mentions(words, word, base) or self.mentions(words, base, word)

    def mentions(self, words: Vocabulary, word: str, other: str) -> bool:
        names = {other}
        if words.code != "en":
            names = {name for sense in words.senses.get(other, ()) for name in sense.words[:2]}
        names -= _TOO_GENERAL
        return any(names & self._around(sense) for sense in words.senses.get(word, ()))

    def _around(self, synset: Synset) -> frozenset[str]:
        if synset.id not in self._about:
            linked = (self._wordnet.synsets[id] for id in synset.linked("+", "\\", "=", "!", "@"))
            names = [name for near in (synset, *linked) for name in near.words]
            said = re.findall("[a-z]+", " ".join([synset.definition, *names]))
            lemmas = (r.lemma for word in said for r in self._english.readings.get(word, ()))
            self._about[synset.id] = frozenset([*said, *lemmas])
        return self._about[synset.id]
