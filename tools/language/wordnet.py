"""Just enough of Princeton WordNet 3.0, read from its database files."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_KEY = dict(zip("12345", "nvara", strict=True))


class Pointer(NamedTuple):
    symbol: str
    target: str
    words: tuple[int, int]  # counted from 1; 0 for the whole synset


class Synset(NamedTuple):
    id: str
    topic: str  # "noun.animal"
    words: list[str]
    pointers: list[Pointer]
    definition: str

    def linked(self, *symbols: str) -> list[str]:
        return [pointer.target for pointer in self.pointers if pointer.symbol in symbols]


class Sense(NamedTuple):
    synset: Synset
    rank: int  # among the word's senses in that part of speech, from 1
    count: int  # in a tagged corpus


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._topics = [line.split()[1] for line in self._lines("lexnames")]
        self.synsets = {synset.id: synset for part in PARTS for synset in self._read(part)}
        self.senses: dict[str, list[Sense]] = defaultdict(list)  # by spelling, case and all
        for line in self._lines("index.sense"):
            key, offset, rank, count = line.split()
            word, _, code = key.partition("%")
            synset = self.synsets[f"{offset}-{PART_OF_KEY[code[0]]}"]
            for spelling in synset.words:
                if spelling.lower() == word:
                    self.senses[spelling].append(Sense(synset, int(rank), int(count)))
        self.senses = dict(self.senses)
        self._above: dict[str, frozenset[str]] = {}

    def named(self, name: str) -> Synset:
        """`dog.1` is the first noun sense of dog."""
        word, _, rank = name.rpartition(".")
        nouns = (sense for sense in self.senses[word] if sense.synset.id.endswith("n"))
        return next(sense.synset for sense in nouns if sense.rank == int(rank))

    def above(self, synset: str) -> frozenset[str]:
        """The synset and everything that it is a kind or an instance of."""
        if synset not in self._above:
            self._above[synset] = frozenset([synset])  # the verbs hold a loop
            parents = map(self.above, self.synsets[synset].linked("@", "@i"))
            self._above[synset] = frozenset([synset]).union(*parents)
        return self._above[synset]

    def irregular(self, part: str) -> Iterator[tuple[str, str]]:
        for line in self._lines(f"{PARTS[part]}.exc"):
            form, *lemmas = line.split()
            yield from ((form, lemma) for lemma in lemmas if lemma != form)

    def _lines(self, name: str) -> list[str]:
        return (self._folder / name).read_text("utf-8").splitlines()

    def _read(self, part: str) -> Iterator[Synset]:
        for line in self._lines(f"data.{PARTS[part]}"):
            if line.startswith(" "):
                continue
            head, _, gloss = line.partition(" | ")
            offset, topic, _, count, *rest = head.split()
            end = 2 * int(count, 16)
            words = [word.partition("(")[0] for word in rest[:end:2]]
            links = (rest[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(rest[end]), 4))
            pointers = [
                Pointer(symbol, f"{to}-{kind}", (int(ends[:2], 16), int(ends[2:], 16)))
                for symbol, to, kind, ends in links
            ]
            definition = gloss.partition('"')[0].lower()
            yield Synset(f"{offset}-{part}", self._topics[int(topic)], words, pointers, definition)
