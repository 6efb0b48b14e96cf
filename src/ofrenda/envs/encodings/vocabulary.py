"""The words that a Fiesta agent can write by number. The lists are fixed for `fiesta_v0`."""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files

import numpy as np

from ofrenda.envs.encoding import Mask
from ofrenda.games.fiesta.cards import Constraint
from ofrenda.games.fiesta.referee import Prompt, judge
from ofrenda.language import fold, load
from ofrenda.locales import LanguageCode

_STEM = 3


@cache
def words(language: LanguageCode) -> tuple[str, ...]:
    return tuple((files(__package__) / "words" / f"{language}.txt").read_text("utf-8").split())


@cache
def numbers(language: LanguageCode) -> dict[str, int]:
    return {word: number for number, word in enumerate(words(language))}


def allowed(prompt: Prompt) -> Mask:
    """Judging every word would take a tenth of a second, so only look-alikes are judged afresh."""
    language = prompt.language
    mask = _obeying(language, prompt.constraint).copy()
    seen = prompt.character.name if prompt.character else prompt.received or ""
    for stem in _stems(seen, language):
        for number in _by_stem(language).get(stem, ()):
            if mask[number] and judge(words(language)[number], prompt):
                mask[number] = 0
    return mask


@cache
def _obeying(language: LanguageCode, constraint: Constraint | None) -> Mask:
    prompt = Prompt(language, True, None, None, constraint)
    return np.array([judge(word, prompt) is None for word in words(language)], np.int8)


def _stems(text: str, language: LanguageCode) -> set[str]:
    """With those of its dictionary forms, so that "mice" finds "mouse"."""
    parts = re.findall(r"[^\W_]+", text.lower())
    forms = [*parts, "".join(parts), *(form for p in parts for form in load(language).lemmas(p))]
    return {fold(form)[:_STEM] for form in forms}


@cache
def _by_stem(language: LanguageCode) -> dict[str, list[int]]:
    found = defaultdict(list)
    for number, word in enumerate(words(language)):
        for stem in _stems(word, language):
            found[stem].append(number)
    return dict(found)
