"""Which word each word derives from: spelling proposes, and meaning or our own list decides."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ofrenda.language import fold
from ofrenda.language.affixes import Affixes, Guess
from ofrenda.language.entries import VERB_FORMS, Form

from .sources import own_list
from .vocabulary import Vocabulary
from .wordnet import Synset, WordNet

_RARE = -15.0
_MUCH_RARER = 3.0
_LONG_STEM = {"small": 3, "plain": 4, "bare": 4, "loose": 6}
_SURE_STEM = {"en": 6, "es": 5}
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


class Families:
    def __init__(self, words: Vocabulary, meanings: Meanings, wordnet: WordNet) -> None:
        self._words, self._meanings, self._wordnet = words, meanings, wordnet
        self._affixes = Affixes(words.code)
        self._spellings: dict[str, str] = {}
        self._in_synset: dict[str, list[str]] = defaultdict(list)
        self._small_words = set(words.lists["unchanging"])
        self._not_halves = set(words.lists["not halves"])
        self._first_with_stem: dict[str, str] = {}
        self.parents: dict[str, list[str]] = defaultdict(list)
        self.diminutives: dict[str, str] = {}
        lemmas = words.lemmas()
        for lemma in lemmas:
            self._spellings.setdefault(fold(lemma), lemma)
            for stem in self._long_stems(lemma):
                self._first_with_stem.setdefault(stem, lemma)
            for sense in words.senses.get(lemma, ()):
                self._in_synset[sense.id].append(lemma)
        settled = self._read_own_list()
        for lemma in lemmas:
            if lemma not in settled:
                found = dict.fromkeys(self._find_parents(lemma))
                self.parents[lemma] = [p for p in found if lemma not in (p, *self.roots(p))]

    def roots(self, lemma: str) -> list[str]:
        found = list(self.parents.get(lemma, ()))
        for root in found:
            found += [p for p in self.parents.get(root, ()) if p not in found and p != lemma]
        return found

    def _read_own_list(self) -> set[str]:
        """A word in our list has the parents that the list gives it, and no others."""
        families = own_list(self._words.code, "families")
        settled = {*families.pop("-"), *families, *self._small_words}
        for root, derived in families.items():
            for word in derived:
                self.parents[word].append(root)
                settled.add(word)
        return settled

    def _find_parents(self, word: str) -> list[str]:
        readings = self._words.readings[word]
        regular = [
            lemma
            for form, lemma in readings
            if form in (Form.PLURAL, Form.VARIANT, Form.CONJUGATED)
            and lemma != word
            and word.startswith(lemma[:-1])
        ]
        if "-" in word:
            return [p for p in word.split("-") if len(p) > 2 and self._is_content_word(p)]
        ways = (self._by_affix, self._by_link, self._by_halves, self._by_stem)
        return regular[:1] or next(filter(None, (way(word) for way in ways)), [])

    def _by_affix(self, word: str) -> list[str]:
        choices = []
        for order, guess in enumerate(self._affixes.guesses(fold(word))):
            base = self._spellings.get(guess.base)
            if base and self._could_be(word, base, guess):
                agrees = self._meanings.agree(self._words, word, base)
                if agrees or self._is_no_coincidence(word, base, guess):
                    is_suffix, is_common = (
                        guess.affix[0] == "-",
                        self._words.commonness(base) > _RARE,
                    )
                    rank = (guess.kind == "small", agrees, is_common, is_suffix, len(guess.stem))
                    choices.append((rank, self._words.commonness(base), -order, base, guess))
        if not choices:
            return []
        *_, base, guess = max(choices)
        if guess.kind == "small":
            self.diminutives[word] = base
        return [base]

    def _could_be(self, word: str, base: str, guess: Guess) -> bool:
        rarer_by = self._words.commonness(word) - self._words.commonness(base)
        if guess.kind == "plural" or len(base) < 3 or not self._is_content_word(base):
            return False
        is_vouched = base in self._words.senses or len(guess.stem) > 4
        if not is_vouched and self._words.commonness(base) < _RARE + 2:
            return False
        if base in self._words.verbs and guess.affix[0] == "-" and base == guess.stem:
            return False
        return rarer_by <= (
            0 if guess.kind == "bare" or len(guess.affix) == 2 else _MUCH_RARER
        ) or (guess.kind == "plain" and len(guess.stem) > 4)

    def _is_no_coincidence(self, word: str, base: str, guess: Guess) -> bool:
        """With no meanings to compare, a shorter stem will do."""
        is_obscure = word not in self._words.senses and guess.kind != "loose"
        return len(guess.stem) >= _LONG_STEM[guess.kind] - is_obscure and (
            guess.affix[0] == "-" or guess.kind == "plain" or self._words.commonness(word) < _RARE
        )

    def _is_content_word(self, word: str) -> bool:
        return self._words.is_lemma(word) and word not in self._small_words

    def _by_link(self, word: str) -> list[str]:
        """WordNet's own derivations: decision from decide. Some are by sense only: lunar, moon."""
        start = fold(word)[: 3 if self._words.code == "en" else 4]
        alike = [other for other in self._linked(word) if fold(other).startswith(start)]
        simplest = min([word, *filter(self._words.is_lemma, alike)], key=self._simplicity)
        return [] if simplest == word else [simplest]

    def _simplicity(self, word: str) -> tuple[int, float, str]:
        return len(word), -self._words.commonness(word), word

    def _linked(self, word: str) -> Iterator[str]:
        for sense in self._words.senses.get(word, ()):
            for symbol, target, (ours, theirs) in sense.pointers:
                if symbol in ("+", "\\", "<") and self._words.code != "en":
                    yield from self._in_synset[target]
                elif symbol in ("+", "\\", "<") and ours and sense.words[ours - 1] == word:
                    yield self._wordnet.synsets[target].words[theirs - 1]

    def _by_stem(self, word: str) -> list[str]:
        """A commoner word with another suffix on the same long stem: resbaloso, resbalar."""
        others = (self._first_with_stem[stem] for stem in self._long_stems(word))
        return [other for other in others if other != word][:1]

    def _long_stems(self, word: str) -> list[str]:
        guesses = self._affixes.guesses(fold(word))
        stems = (g.stem for g in guesses if g.affix[0] == "-" and g.kind in ("plain", "bare"))
        return [stem for stem in stems if len(stem) >= _SURE_STEM[self._words.code]]

    def _by_halves(self, word: str) -> list[str]:
        """A compound, if its halves are plain to see or define it: snowman, but not carpet."""
        for cut in range(3, len(word) - 2):
            pieces = word[:cut], word[cut:]
            first, second = self._half(pieces[0], is_first=True), self._half(pieces[1])
            if first and second:
                defining = sum(
                    self._meanings.mentions(self._words, word, h) for h in (first, second)
                )
                plain = sum(map(self._is_plain_half, pieces, (first, second)))
                is_suspect = not self._not_halves.isdisjoint(pieces)
                if defining == 2 or (not is_suspect and defining + plain >= 2):
                    return [first, second]
        return []

    def _is_plain_half(self, spelling: str, lemma: str) -> bool:
        is_long = len(spelling) > (3 if self._words.code == "en" else 4)
        is_common = self._words.commonness(lemma) > _RARE + 1.5
        return (is_long and is_common) or spelling in self._words.lists["short halves"]

    def _half(self, spelling: str, is_first: bool = False) -> str | None:
        """A Spanish compound starts with a verb: sacapuntas."""
        is_verb = is_first and self._words.code == "es"
        forms = VERB_FORMS if is_verb else (Form.BASE, Form.PLURAL)
        lemmas = [r.lemma for r in self._words.readings.get(spelling, ()) if r.form in forms]
        plausible = (lemma for lemma in lemmas if self._words.commonness(lemma) > _RARE - 1)
        return max(
            filter(self._is_content_word, plausible), key=self._words.commonness, default=None
        )
