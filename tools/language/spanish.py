"""Spanish words and their inflections, from simplemma, wspanish and the Spanish wordnets."""

import re
from collections import defaultdict
from collections.abc import Iterator

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from ofrenda.language import fold
from ofrenda.language.affixes import Affixes
from ofrenda.language.entries import Form

from .english import is_everyday
from .sources import UNSEEN, Sources, spanish_adjectives
from .vocabulary import Vocabulary
from .wordnet import Synset, WordNet

_SEEN = -18.5
_COMMON = -14.5
_RARER = 3.5
_INFINITIVE = re.compile(r"(?:ar|er|[ií]r)$")


def spanish(sources: Sources, wordnet: WordNet, english: Vocabulary) -> Vocabulary:
    words = Vocabulary("es")
    table = DefaultDictionaryFactory().get_dictionary("es")
    lemma_of = {w: lemma for w, lemma in table.items() if (w + lemma).islower() and w.isalpha()}
    forms = defaultdict(set)
    for spelling, lemma in lemma_of.items():
        forms[lemma].add(spelling)
    words.verbs = {lemma for lemma in forms if _is_verb(lemma, forms[lemma])}
    _add_senses(words, sources, wordnet, english)
    lemmas = _lemmas(words, sources, lemma_of, forms)
    for lemma in lemmas:
        words.add(lemma, Form.BASE, lemma)
    words.adjectives = spanish_adjectives().intersection(lemmas)
    for lemma in lemmas:
        for spelling, form in _declensions(lemma, forms[lemma], words):
            if words.commonness(lemma) > _SEEN + 1.5 or words.frequency(spelling) > UNSEEN:
                words.add(spelling, form, lemma)
    for verb in sorted(words.verbs.intersection(lemmas)):
        _conjugate(words, verb, forms[verb], lemma_of)
    words.correct()
    return words


def _is_verb(lemma: str, forms: set[str]) -> bool:
    return bool(_INFINITIVE.search(lemma)) and any(form.endswith("mos") for form in forms)


def _lemmas(
    words: Vocabulary, sources: Sources, lemma_of: dict[str, str], forms: dict[str, set[str]]
) -> list[str]:
    printed = sources.spanish_headwords()
    own = words.own_words()
    lemmas = set()
    for word in printed | set(forms) | set(words.senses):
        lemma = lemma_of.get(word, word)
        frequency = max(map(words.frequency, (word, *forms.get(word, ()))))
        vouchers = (word in printed) + (word in forms) + (word in words.senses)
        if lemma == word:
            is_lemma = vouchers > 1 or (len(word) > 4 and words.frequency.capitalised(word) < 0)
        else:
            # Filed under another word, but with a meaning of its own: "helado", "planta".
            is_lemma = word in printed and _has_own_meaning(words, word, lemma)
        if is_lemma and word.islower() and len(word) > 2 and (frequency > _SEEN or vouchers > 2):
            lemmas.add(word)
    accented = {fold(word) for word in lemmas if word != fold(word)}
    misspelt = {word for word in lemmas & accented if word not in printed}
    lemmas -= misspelt | {w for w in lemmas if w.endswith("se") and w[:-2] in words.verbs}
    lemmas |= set(_diminutives(words, lemmas, lemma_of))
    inflected = {w for w in own if w in lemma_of and lemma_of[w] not in words.verbs | {w}}
    return sorted(lemmas | (own - {word for word in inflected if word.endswith("s")}))


def _diminutives(words: Vocabulary, lemmas: set[str], lemma_of: dict[str, str]) -> Iterator[str]:
    """Dictionaries leave them out, but people write them: cerdito, florecita."""
    affixes = Affixes("es")
    bases = {fold(lemma) for lemma in lemmas if lemma in words.senses} - words.verbs
    for word, frequency in words.frequency.table.items():
        is_new = word.endswith(("ito", "ita")) and word.islower() and word not in lemma_of
        if is_new and frequency > _SEEN:
            guesses = affixes.guesses(word)
            if any(g.kind == "small" and len(g.stem) > 2 and g.base in bases for g in guesses):
                yield word


def _has_own_meaning(words: Vocabulary, word: str, filed_under: str) -> bool:
    senses = {s.id for s in words.senses.get(word, ()) if not s.id.endswith("v")}
    if filed_under in words.verbs:
        return bool(senses)
    return bool(senses - {s.id for s in words.senses.get(filed_under, ())}) and word[-1] != "s"


def _declensions(lemma: str, known: set[str], words: Vocabulary) -> Iterator[tuple[str, Form]]:
    if lemma in words.verbs:
        if any(sense.id.endswith("n") for sense in words.senses.get(lemma, ())):
            yield lemma + "es", Form.PLURAL
        return
    senses = words.everyday_senses.get(lemma, ())
    is_adjective = 2 * sum(sense.id.endswith("a") for sense in senses) >= max(len(senses), 1)
    is_listed_adjective = lemma in words.adjectives and any(s.id.endswith("a") for s in senses)
    feminine = lemma[:-1] + "a"
    if lemma.endswith("o") and (is_adjective or is_listed_adjective or feminine + "s" in known):
        known = known | {feminine}
    plural = _plural(lemma)
    is_listed = any(fold(form) == fold(plural) for form in known)
    for spelling in sorted((known if is_listed else known | {plural}) - {lemma}):
        if fold(spelling) in (fold(plural), fold(lemma) + "s"):
            yield spelling, Form.PLURAL
        elif fold(spelling)[:2] == fold(lemma)[:2]:
            yield spelling, Form.VARIANT
            if spelling == feminine:
                yield feminine + "s", Form.VARIANT


def _plural(word: str) -> str:
    if re.search(r"[aeiouáéó]$|[^aeiouáéíóúlnrdzjsy]$", word):
        return word + "s"
    if re.search(r"[aeiou]s$", word) and len(word) > 4:
        return word
    if re.search(r"[áéíóú][ns]$", word) and not word.endswith("aís"):
        return fold(word) + "es"
    return re.sub("z$", "c", word) + "es"


def _conjugate(words: Vocabulary, verb: str, known: set[str], lemma_of: dict[str, str]) -> None:
    """simplemma gives each spelling one lemma, so "juego" is missing from the forms of jugar."""
    stem, vowel = verb[:-2], "a" if verb.endswith("ar") else "e"
    attested = [form for form in sorted(known) if words.frequency(form) > UNSEEN]
    present = [f for f in attested if f.endswith(("an", "en")) and len(f) <= len(verb) + 1]
    present = [form for form in present if not re.search("(?:ían|aban)$", form)]
    missing = {form[:-1] + ending for form in present for ending in ("", "s")}
    missing |= {form[:-2] + "o" for form in present if form[-2] != vowel and vowel == "e"}
    missing |= {form[:-2] + "o" for form in present if form[-2] == vowel == "a"}
    if stem + vowel + "mos" in known or stem + "imos" in known:
        past = ("é", "ó") if vowel == "a" else ("í", "ió", "ía")
        missing |= {stem + ending for ending in past if stem + ending in lemma_of}
    participles = (stem + ("ad" if vowel == "a" else "id") + end for end in ("o", "a", "os", "as"))
    missing |= {form for form in participles if words.frequency(form) > UNSEEN}
    is_common = max(map(words.frequency, known)) > _COMMON
    for spelling in sorted((known | missing) - {verb}):
        is_rare_tense = re.search(r"(?:[aá]|i[eé])(?:re(?:[sn]|mos|is)?|seis|rais)$", spelling)
        if words.frequency(spelling) > UNSEEN or (is_common and not is_rare_tense):
            is_homograph = _is_usually_a_noun(words, spelling, lemma_of.get(spelling, verb))
            words.add(spelling, Form.HOMOGRAPH if is_homograph else Form.CONJUGATED, verb)


def _is_usually_a_noun(words: Vocabulary, spelling: str, filed_under: str) -> bool:
    nouns = [r for r in words.readings.get(spelling, ()) if r.lemma not in words.verbs]
    # A plural is not commoner than its singular, so "haces" is seldom several of haz.
    nouns = [r for r in nouns if words.frequency(r.lemma) > words.frequency(spelling) - 1]
    return any(lemma == filed_under or lemma in words.everyday_senses for _, lemma in nouns)


def _add_senses(words: Vocabulary, sources: Sources, wordnet: WordNet, english: Vocabulary) -> None:
    """The Spanish wordnets do not rank senses, so their English words' ranks stand in."""
    scores: dict[str, dict[str, int]] = defaultdict(dict)
    for word, synset, is_from_wiktionary in sources.spanish_senses():
        if synset in wordnet.synsets:
            usual = _usual_words(wordnet.synsets[synset], wordnet)
            # "Libro" is too common a word to mean, as a rule, a cow's third stomach.
            is_likely = any(english.commonness(w) > words.frequency(word) - _RARER for w in usual)
            score = scores[word].get(synset, 2 * is_likely)
            scores[word][synset] = score + 1 + is_from_wiktionary
    for word, scored in scores.items():
        if word.islower():
            words.senses[word] = [wordnet.synsets[synset] for synset in scored]
        if word.islower() or words.frequency.capitalised(word.lower()) > 1:
            enough = min(max(scored.values()), 3)
            everyday = [wordnet.synsets[synset] for synset in scored if scored[synset] >= enough]
            words.everyday_senses.setdefault(word.lower(), []).extend(everyday)


def _usual_words(synset: Synset, wordnet: WordNet) -> Iterator[str]:
    """The English words of which this is an everyday sense."""
    for word in synset.words[:2]:
        senses = wordnet.senses.get(word, [])
        if any(sense.synset is synset and is_everyday(sense, senses) for sense in senses):
            yield word
