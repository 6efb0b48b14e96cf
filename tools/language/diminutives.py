"""Spanish diminutives of given names: Nachito and Lupita, but not casita."""

import re
from collections.abc import Iterator

from ofrenda.language import fold
from ofrenda.language.affixes import Affixes
from ofrenda.language.entries import VERB_FORMS

from .vocabulary import Vocabulary

_SHORTEST_STEM = 3
_OFTEN_CAPITALISED = 0.5
_MOSTLY_CAPITALISED = 1.0
_ENDING = re.compile(r"(?:i?[oa]|[eiy])?$")
_BEFORE_I = {"c": "qu", "g": "gu", "z": "c"}


def pet_names(names: set[str], words: Vocabulary) -> set[str]:
    """The folded diminutives of these folded names, but for those that mean something else."""
    affixes = Affixes("es")
    common = {fold(word) for word in words.readings}
    # Only nouns and adjectives have diminutives, and a dictionary's pedro is hardly ever meant.
    plain = {
        fold(word)
        for word, readings in words.readings.items()
        if any(form not in VERB_FORMS for form, _ in readings)
        and not (fold(word) in names and words.frequency.capitalised(word) > _MOSTLY_CAPITALISED)
    }

    def is_name(small: str) -> bool:
        capitalised = words.frequency.capitalised(small)
        if small in common or _is_from(plain, small, affixes):
            return capitalised > _OFTEN_CAPITALISED
        return capitalised >= 0  # as it is for a word that was never seen

    return {small for name in names for small in _diminutives(name) if is_name(small)}


def _is_from(bases: set[str], small: str, affixes: Affixes) -> bool:
    return any(guess.kind == "small" and guess.base in bases for guess in affixes.guesses(small))


def _diminutives(name: str) -> Iterator[str]:
    """Where the name does not show its gender, both: Juanito, Juanita."""
    # Charo is a woman and Chema is a man, but the vowel stays.
    endings = ["it" + name[-1]] if name[-1] in "oa" else ["ito", "ita"]
    stems = [_ENDING.sub("", name, count=1)]  # Nachito, Lupita, Inesita
    if name[-1] in "delnr":
        stems.append(name + "c")  # Carmencita
    if name.endswith(("nio", "nia")):
        stems.append(name[:-3] + "ñ")  # Antoñito
    if name[-1] not in "eiy":
        stems[0] = _before_i(stems[0])
    yield from (stem + end for stem in stems if len(stem) >= _SHORTEST_STEM for end in endings)
    if re.fullmatch("...+[oae]s", name):  # Carlitos, Merceditas
        yield _before_i(name[:-2]) + ("itos" if name.endswith("os") else "itas")


def _before_i(stem: str) -> str:
    """Paco gives Paquito, and Diego Dieguito."""
    return stem[:-1] + _BEFORE_I.get(stem[-1:], stem[-1:])
