"""A line of chat, word by word: what each may be a form of, and whether it is a conjugated verb."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .chat import CLAUSE_END, expansions, is_proper_noun, respellings
from .dictionary import Dictionary
from .disguises import Token, tokens
from .entries import VERB_FORMS, Form, Reading
from .files import grammar
from .kinds import Certainty, Span
from .roots import roots
from .text import fold


class Heard(NamedTuple):
    """One word. Those that "don't" stands for share its span."""

    span: Span
    spellings: frozenset[str]  # folded: as it was typed, with and without its disguise
    lemmas: frozenset[str]  # folded: those, and all that it may be a form of
    conjugated: Certainty
    part: int = 0
    parts: int = 1


class Listener:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._grammar = grammar(dictionary.code)

    def hear(self, text: str) -> Iterator[Heard]:
        before, last_end = "", 0
        for token in tokens(self._dictionary, text):
            if CLAUSE_END.search(text, last_end, token.start):
                before = ""
            span = token.start, token.end
            phrases = expansions(self._dictionary, token, text)
            yield self._as_typed(token, text, before, is_short=bool(phrases))
            for phrase in phrases:
                for part, word in enumerate(phrase):
                    lemmas, conjugated = self._judge([word], phrase[part - 1] if part else before)
                    yield Heard(span, frozenset(), lemmas, conjugated, part, len(phrase))
            before, last_end = phrases[0][-1] if phrases else token.spellings[0], token.end

    def _as_typed(self, token: Token, text: str, before: str, is_short: bool) -> Heard:
        words = list(token.spellings)
        is_read = is_short or any(map(self._dictionary.knows, words[1:]))
        guesses = []
        if not is_read and not is_proper_noun(text, token.start, token.end):
            # "Kieroo" is both drawn out and spelt by ear.
            typed = (text[token.start : token.end], *words[1:3])
            guesses = [guess for word in typed for guess in respellings(self._dictionary, word)]
        lemmas, conjugated = self._judge(words + guesses, before)
        if is_short:  # what it stands for is judged instead
            conjugated = Certainty.NO
        elif guesses:
            conjugated = min(conjugated, Certainty.DOUBTFUL)
        return Heard((token.start, token.end), frozenset(map(fold, words)), lemmas, conjugated)

    def _judge(self, words: list[str], before: str) -> tuple[frozenset[str], Certainty]:
        readings = [reading for word in words for reading in self._read(word, before)]
        lemmas = frozenset(map(fold, [*words, *(lemma for _, lemma in readings)]))
        return lemmas, self._conjugated(words[0], {form for form, _ in readings}, before)

    def _read(self, word: str, before: str) -> list[Reading]:
        """The readings that make sense after the word before: "la sal", but "no sal…"."""
        readings = self._dictionary.readings(word)
        plain = [reading for reading in readings if reading.form not in VERB_FORMS]
        verbs = [reading for reading in readings if reading.form in VERB_FORMS]
        is_name = bool(verbs) and not self._dictionary.entries(word)[0].readings
        if is_name and all(form is Form.HOMOGRAPH for form, _ in verbs):
            # "Asia" is the continent, but "lo asia" has lost an accent.
            readings = readings if before in self._grammar["before a verb"] else plain
        elif plain and before in self._grammar["before a noun"]:
            readings = plain
        elif plain and before not in self._grammar["before a verb"]:
            readings = plain + [verb for verb in verbs if self._is_likely(word, verb)]
        # A plural's lemma may have one of its own: gatas, gata, gato.
        singulars = (lemma for form, lemma in readings if form is Form.PLURAL)
        further = (r for lemma in singulars for r in self._dictionary.readings(lemma))
        return readings + [reading for reading in further if reading.form is Form.VARIANT]

    def _is_likely(self, word: str, verb: Reading) -> bool:
        """With no clue, "trabajo" may be "I work", but "sal" is salt and "comida" a meal."""
        if verb.form is Form.CONJUGATED:
            return True
        if re.search(self._dictionary.spelling.participle, word):
            return False
        return not roots(self._dictionary, word).isdisjoint(roots(self._dictionary, verb.lemma))

    def _conjugated(self, word: str, forms: set[Form], before: str) -> Certainty:
        is_only_a_verb = forms.issubset(VERB_FORMS)
        if forms.isdisjoint(VERB_FORMS) or not (
            is_only_a_verb or before in self._grammar["before a verb"]
        ):
            return Certainty.NO
        # "I lost" has a verb, but "I tired" may only lack one.
        is_a_feeling = any("feeling" in entry.themes for entry in self._dictionary.entries(word))
        has_a_subject = before in self._grammar["subjects"] and not is_a_feeling
        is_sure = Form.CONJUGATED in forms and (is_only_a_verb or has_a_subject)
        return Certainty.CERTAIN if is_sure else Certainty.DOUBTFUL
