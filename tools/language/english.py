"""English words and their inflections, from WordNet and SCOWL."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ofrenda.language.entries import Form

from .sources import Sources
from .vocabulary import Vocabulary
from .wordnet import Sense, WordNet

_SEEN = -18.0
_FORMS = {"n": Form.PLURAL, "v": Form.CONJUGATED, "a": Form.VARIANT}
_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]|qu|^)[aeiou][^aeiouwxy]$")


def english(sources: Sources, wordnet: WordNet) -> Vocabulary:
    words = Vocabulary("en")
    spelt = {word for word in sources.scowl("words", 60) if word.islower() and len(word) > 2}
    spelt |= {w for w in sources.scowl("words", 70) if len(w) > 4 and words.frequency(w) > _SEEN}
    parts = _parts_of_speech(words, wordnet, spelt)
    inflected = list(_inflections(parts, wordnet, spelt))
    forms = {spelling for spelling, _, _ in inflected}
    for word in sorted((spelt | words.own_words()) - forms - set(parts), key=lambda w: (len(w), w)):
        if word.islower() and word not in forms:
            parts[word] = {"n"}
            forms.add(plural := _with_s(word))
            inflected.append((plural, Form.PLURAL, word))
    for lemma in parts:
        words.add(lemma, Form.BASE, lemma)
    for spelling, form, lemma in inflected:
        words.add(spelling, form, lemma)
    words.correct()
    _add_senses(words, wordnet)
    return words


def _parts_of_speech(words: Vocabulary, wordnet: WordNet, spelt: set[str]) -> dict[str, set[str]]:
    parts = {}
    for word, senses in wordnet.senses.items():
        is_used = word in spelt or (len(word) > 3 and words.frequency(word) > _SEEN)
        if word.islower() and word.replace("-", "").isalpha() and (is_used or "-" in word):
            parts[word] = {sense.synset.id[-1] for sense in senses}
        elif _is_proper_kind(word, senses) and words.frequency(word) > _SEEN + 2:
            parts.setdefault(word.lower(), {"n"})
    for verb in words.lists["verbs"]:
        parts.setdefault(verb, set()).add("v")
    return parts


def _is_proper_kind(word: str, senses: list[Sense]) -> bool:
    """Capitalised, yet nobody's and nowhere's name: Monday, Christmas, Viking."""
    synsets = [sense.synset for sense in senses]
    is_named = any(s.linked("@i") and s.topic in ("noun.person", "noun.location") for s in synsets)
    is_kind = any(
        not s.linked("@i") and s.topic not in ("noun.plant", "noun.animal") for s in synsets
    )
    return word.istitle() and word.isalpha() and len(word) > 3 and is_kind and not is_named


def _inflections(
    parts: dict[str, set[str]], wordnet: WordNet, spelt: set[str]
) -> Iterator[tuple[str, Form, str]]:
    irregular = defaultdict(set)
    for part, form in _FORMS.items():
        for spelling, lemma in wordnet.irregular(part):
            if part in parts.get(lemma, ()) and spelling in spelt:
                irregular[lemma, part].add(spelling)
                yield spelling, form, lemma
    for lemma, kinds in parts.items():
        for part in sorted(kinds & set(_FORMS)):
            for spelling in _regular(lemma, part):
                is_free = part != "a" and spelling not in parts and not irregular[lemma, part]
                # "Seed" is no past of see, nor "bed" of be.
                is_taken = re.fullmatch(".e?ed", spelling)
                if (spelling in spelt or is_free) and not is_taken:
                    yield spelling, _FORMS[part], lemma


def _regular(lemma: str, part: str) -> list[str]:
    if part == "n":
        others = [lemma[:-3] + "men"] if lemma.endswith("man") else []
        return [_with_s(lemma), *others, *([lemma + "es"] if lemma.endswith("o") else [])]
    endings = ("ed", "ing") if part == "v" else ("er", "est")
    forms = [stem + ending for ending in endings for stem in _stems(lemma, ending)]
    return [*forms, _with_s(lemma)] if part == "v" else forms


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search(r"(?:[sxz]|[cs]h)$", word) else "s")


def _stems(lemma: str, ending: str) -> list[str]:
    if ending == "ing" and lemma.endswith(("ee", "oe", "ye", "ie", "inge")):
        return [re.sub("ie$", "y", lemma)]
    if lemma.endswith("e"):
        return [lemma[:-1]]
    if ending != "ing" and re.search(r"[^aeiou]y$", lemma):
        return [lemma[:-1] + "i"]
    is_one_syllable = len(re.findall(r"[aeiouy]+", lemma)) == 1
    return [lemma + lemma[-1]] if is_one_syllable and _SHORT_SYLLABLE.search(lemma) else [lemma]


def _add_senses(words: Vocabulary, wordnet: WordNet) -> None:
    for word, senses in wordnet.senses.items():
        if words.is_lemma(word):
            words.senses[word] = [sense.synset for sense in senses]
            words.everyday_senses[word] = [s.synset for s in senses if is_everyday(s, senses)]
    for word, senses in wordnet.senses.items():
        if not word.islower() and word.isalpha() and words.frequency.capitalised(word.lower()) > 0:
            everyday = [sense.synset for sense in senses if sense.rank <= 2]
            words.everyday_senses.setdefault(word.lower(), []).extend(everyday)


def is_everyday(sense: Sense, among: list[Sense]) -> bool:
    """WordNet's counts come from old prose, which has few animals, dishes and clothes in it."""
    total = sum(other.count for other in among)
    if sense.count >= max(0.12 * total, 2):
        return True
    if sense.synset.id.endswith("v"):
        return sense.rank == 1 and (sense.count > 0.08 * total or _is_only_verb(among))
    is_concrete = sense.synset.topic in ("noun.animal", "noun.food", "noun.plant")
    return sense.rank == 1 or (sense.rank <= 2 + is_concrete and total < 20)


def _is_only_verb(senses: list[Sense]) -> bool:
    return all(sense.synset.id.endswith("v") for sense in senses)
