"""Rebuild the glosses between English and Spanish: `python -m tools.language.glosses NLTK_DATA`.

Two words that share a WordNet sense are candidates. They rank by how usual that sense is, how
common each word is, and whether the two bring the same things to mind. Our own list comes first.
"""

import argparse
import math
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path

from ofrenda.language import fold, load
from ofrenda.language.associations import lists
from ofrenda.locales import LanguageCode

from .build import write_rows
from .sources import UNSEEN, Frequencies, Sources, own_list
from .wordnet import Sense, WordNet

Scores = dict[tuple[str, str], float]
"""By English word and Spanish word."""

_MOST = 3
_CLOSE = 0.45
"""A later gloss must score this share of the first."""
_UNFIT = {"niggard", "niggardly", "hag", "crone"}
_COGNATE = 0.72
_SHARED_ANSWERS = 0.3


def by_sense(sources: Sources, wordnet: WordNet) -> Scores:
    spanish: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for word, synset, is_from_wiktionary in sources.spanish_senses():
        if synset in wordnet.synsets and load("es").lemmas(word) and word.islower():
            spanish[synset][word] += 1.5 if is_from_wiktionary else 1
    scores: Scores = defaultdict(float)
    for english, senses in wordnet.senses.items():
        if english.replace("_", "").replace("-", "").isalpha() and english.count("_") < 2:
            total = sum(map(_usualness, senses))
            for sense in senses:
                # A sense's first word is the one that translators had in mind.
                lead = 1 if sense.synset.words[0] == english else 0.5
                for word, vouched in spanish.get(sense.synset.id, {}).items():
                    share = math.sqrt(_usualness(sense) / total)
                    scores[english.replace("_", " "), word] += lead * vouched * share
    return scores


def _usualness(sense: Sense) -> float:
    """A game's words are mostly nouns."""
    return (sense.count + 1 / sense.rank) * (2 if sense.synset.id.endswith("n") else 1)


def _likeness(english: str, spanish: str) -> float:
    return SequenceMatcher(None, english.lower(), fold(spanish)).ratio()


class Agreement:
    """How far two words bring the same things to mind, from 0 to about 1."""

    def __init__(self, pairs: Scores) -> None:
        self._english: dict[str, set[str]] = defaultdict(set)
        for (english, spanish), score in pairs.items():
            if score > 0.4:
                self._english[spanish].add(english.lower())

    def __call__(self, english: str, spanish: str) -> float:
        ours, theirs = lists("en").ties(english.lower(), 0.5), lists("es").ties(spanish, 0.5)
        shared = (
            math.sqrt(strength * max(ours.get(gloss, 0) for gloss in {word, *self._english[word]}))
            for word, strength in theirs.items()
        )
        return sum(shared) / math.sqrt((1 + sum(ours.values())) * (1 + sum(theirs.values())))

    def cognates(self) -> Scores:
        """What the wordnets lack: words that look alike and agree, as zombi and zombie do."""
        found: Scores = {}
        for spanish, answers in lists("es").answers.items():
            nearby = {gloss for answer in answers[:4] for gloss in self._english[answer]}
            for english in {cue for gloss in nearby for cue in lists("en").askers.get(gloss, ())}:
                is_alike = english[0] == fold(spanish)[0] and _likeness(english, spanish) > _COGNATE
                if is_alike and self(english, spanish) > _SHARED_ANSWERS:
                    found[english, spanish] = 1
        return found


def ranked(pairs: Scores) -> dict[LanguageCode, dict[str, list[str]]]:
    agreement = Agreement(pairs)
    counts = {"en": Frequencies("en"), "es": Frequencies("es")}
    choices: dict[LanguageCode, dict[str, dict[str, float]]] = {
        "en": defaultdict(dict),
        "es": defaultdict(dict),
    }
    for (english, spanish), score in (agreement.cognates() | pairs).items():
        score *= (1 + 12 * agreement(english, spanish)) * (1 + _likeness(english, spanish) ** 3)
        score *= 1 if english.islower() else 0.3
        ours, theirs = counts["en"](english), counts["es"](spanish)
        if _is_headword(english, "en") and theirs > UNSEEN:
            choices["en"][english.lower()][spanish] = score * _plainness(theirs, ours)
        if _is_headword(spanish, "es") and (" " in english or load("en").knows(english)):
            choices["es"][spanish][english] = score * _plainness(max(ours, -15), theirs)
    return {
        code: {
            word: _best(scored, "es" if code == "en" else "en") for word, scored in words.items()
        }
        for code, words in choices.items()
    }


def _is_headword(word: str, code: LanguageCode) -> bool:
    """A plural takes its singular's glosses: "legs" are seldom stamina."""
    lemmas = load(code).lemmas(word)
    is_plural = word.endswith("s") and any(lemma != word.lower() for lemma in lemmas)
    return bool(lemmas) and not is_plural


def _plainness(gloss: float, word: float) -> float:
    """A gloss should be about as common as its word, or commoner. Both are logarithms."""
    return math.exp(0.45 * min(gloss - word, 0.5))


def _best(scored: dict[str, float], code: LanguageCode) -> list[str]:
    order = sorted(scored, key=lambda gloss: (-scored[gloss], gloss))
    order = [gloss for gloss in order if gloss.islower() or gloss.lower() not in scored]
    close = (gloss for gloss in order if scored[gloss] >= _CLOSE * scored[order[0]])
    return [gloss for gloss in close if gloss not in _UNFIT and not load(code).is_rude(gloss)]


def own_pairs() -> dict[LanguageCode, dict[str, list[str]]]:
    """Each is `spanish=english`, or has `>` or `<` if it holds only one way."""
    own: dict[LanguageCode, dict[str, list[str]]] = {
        "en": defaultdict(list),
        "es": defaultdict(list),
    }
    for pairs in own_list("es", "glosses").values():
        for pair in pairs:
            sign = next(sign for sign in "=<>" if sign in pair)
            spanish, english = (side.replace("_", " ").split(",") for side in pair.split(sign))
            for word in spanish if sign != "<" else ():
                own["es"][word.lower()] += english
            for word in english if sign != ">" else ():
                own["en"][word.lower()] += spanish
    return own


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the glosses.")
    parser.add_argument("nltk_data", type=Path, help="the folder that holds corpora/")
    sources = Sources(parser.parse_args().nltk_data / "corpora", Path())
    tables = ranked(by_sense(sources, WordNet(sources.corpora / "wordnet")))
    for code, own in own_pairs().items():
        into = "es" if code == "en" else "en"
        table = {
            word: list(dict.fromkeys(glosses)) for word, glosses in (tables[code] | own).items()
        }
        words = sorted(filter(table.get, table), key=lambda word: (fold(word).encode(), word))
        rows = [f"{fold(word)}\t{word}\t{into}\t{','.join(table[word][:_MOST])}" for word in words]
        write_rows(f"{code}/glosses.tsv.gz", rows)


if __name__ == "__main__":
    main()
