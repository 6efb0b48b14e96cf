"""Which word each word derives from: spelling proposes, and meaning or our own list decides."""

from collections import defaultdict
from collections.abc import Iterator

from ofrenda.language import fold
from ofrenda.language.affixes import Affixes, Guess
from ofrenda.language.entries import VERB_FORMS, Form

from .meanings import Meanings
from .sources import own_list
from .vocabulary import Vocabulary
from .wordnet import WordNet

_RARE = -15.0
_MUCH_RARER = 3.0
_LONG_STEM = {"small": 3, "safe": 3, "plain": 4, "bare": 4, "loose": 6}
_SHORTEST_START = 5
_SURE_STEM = {"en": 6, "es": 5}


def _starts(key: str) -> set[str]:
    """What is left of a word when a suffix has worn its end away: minister, ministry."""
    return {
        key.rstrip("aeoy"),
        *(key[:cut] for cut in (-1, -2) if len(key[:cut]) > _SHORTEST_START),
    }


class Families:
    def __init__(
        self, words: Vocabulary, meanings: Meanings, wordnet: WordNet, places: set[str]
    ) -> None:
        self._words, self._meanings, self._wordnet = words, meanings, wordnet
        self._places = places
        self._affixes = Affixes(words.code)
        self._spellings: dict[str, str] = {}
        self._in_synset: dict[str, list[str]] = defaultdict(list)
        self._small_words = set(words.lists["unchanging"])
        self._not_halves = set(words.lists["not halves"])
        self._first_with_stem: dict[str, str] = {}
        self._starting_with: dict[str, list[str]] = defaultdict(list)
        self.parents: dict[str, list[str]] = defaultdict(list)
        self.diminutives: dict[str, str] = {}
        lemmas = words.lemmas()
        for lemma in lemmas:
            self._spellings.setdefault(fold(lemma), lemma)
            if self._is_content_word(lemma):
                for start in _starts(fold(lemma)):
                    self._starting_with[start].append(lemma)
            for stem in self._long_stems(lemma):
                self._first_with_stem.setdefault(stem, lemma)
            for sense in words.senses.get(lemma, ()):
                self._in_synset[sense.id].append(lemma)
        self._settled = self._read_own_list()
        for lemma in lemmas:
            if lemma not in self._settled:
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
                self.parents[word] += [root, *self._other_half(word, root)]
                settled.add(word)
        return settled

    def _other_half(self, word: str, root: str) -> list[str]:
        """Seafood is listed under food, but is from sea too."""
        rest = word.removeprefix(root) if word.startswith(root) else word.removesuffix(root)
        lemma = self._half(rest) if rest not in (word, *self._not_halves) else None
        is_compound = lemma and self._words.code == "en" and self._is_plain_half(rest, lemma)
        return [lemma] if lemma and is_compound else []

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
        ways = (
            self._by_place,
            self._by_affix,
            self._by_link,
            self._by_halves,
            self._by_stem,
            self._by_start,
        )
        return regular[:1] or next(filter(None, (way(word) for way in ways)), [])

    def _by_place(self, word: str) -> list[str]:
        guesses = self._affixes.guesses(fold(word))
        natives = (g for g in guesses if g.kind == "native" and len(g.stem) >= _SHORTEST_START)
        return [guess.base for guess in natives if guess.base in self._places][:1]

    def _by_affix(self, word: str) -> list[str]:
        choices = list(self._affix_choices(word))
        common = [(base, guess) for base, guess in choices if self._words.commonness(base) > _RARE]
        # The first guess at a diminutive keeps its gender: patito is from pato, not pata.
        if small := next((base for base, g in common + choices if g.kind == "small"), None):
            self.diminutives[word] = small
            return [small]
        return [max(choices, key=lambda choice: self._merit(word, *choice))[0]] if choices else []

    def _affix_choices(self, word: str) -> Iterator[tuple[str, Guess]]:
        for guess in self._affixes.guesses(fold(word)):
            base = self._spellings.get(guess.base)
            if not base or not self._could_be(word, base, guess):
                continue
            if word in self.roots(base):  # exigente is from exigencia, which must look further
                continue
            if self._is_no_coincidence(word, guess) or self._meanings.agree(
                self._words, word, base
            ):
                yield base, guess

    def _merit(self, word: str, base: str, guess: Guess) -> tuple[float, ...]:
        agrees = self._meanings.agree(self._words, word, base)
        commonness = self._words.commonness(base)
        return agrees, commonness > _RARE, guess.affix[0] == "-", len(guess.stem), commonness

    def _could_be(self, word: str, base: str, guess: Guess) -> bool:
        if guess.kind in ("plural", "native") or len(base) < 3 or not self._is_content_word(base):
            return False
        if base in self._words.verbs and guess.affix[0] == "-" and base == guess.stem:
            return False
        commonness, is_long = self._words.commonness(base), len(guess.stem) > 4
        if not (is_long or base in self._words.senses or commonness > _RARE + 2):
            return False
        # A listed word takes no parent, so its twin must take it: arreglo, arreglar.
        is_twin = guess.kind == "bare" and base in self._settled
        is_sure = len(guess.stem) > _SURE_STEM[self._words.code]
        if is_twin and (is_sure or self._meanings.agree(self._words, word, base)):
            return True
        # A word is seldom much commoner than the one that it comes from.
        leeway = 0 if guess.kind == "bare" or len(guess.affix) == 2 else _MUCH_RARER
        is_too_rare = self._words.commonness(word) - commonness > leeway
        return not is_too_rare or (guess.kind in ("safe", "plain") and is_long)

    def _is_no_coincidence(self, word: str, guess: Guess) -> bool:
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

    def _by_start(self, word: str) -> list[str]:
        """A word that it all but begins with, if the two agree in meaning: chieftain, chief."""
        key = fold(word)
        cuts = range(len(key) - 1, _SHORTEST_START - 1, -1)
        others = (other for cut in cuts for other in self._starting_with.get(key[:cut], ()))
        simpler = (other for other in others if self._simplicity(other) < self._simplicity(word))
        return [other for other in simpler if self._meanings.agree(self._words, word, other)][:1]

    def _long_stems(self, word: str) -> list[str]:
        guesses = self._affixes.guesses(fold(word))
        stems = (
            g.stem for g in guesses if g.affix[0] == "-" and g.kind in ("safe", "plain", "bare")
        )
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
