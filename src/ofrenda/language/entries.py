"""What the dictionary holds about one spelling, and its row in the table."""

from enum import StrEnum
from typing import NamedTuple, Self

from .kinds import Certainty
from .text import fold


class Form(StrEnum):
    """How a spelling comes from its lemma."""

    BASE = "b"
    PLURAL = "p"
    VARIANT = "v"  # gata, bigger, comerlo
    CONJUGATED = "c"
    HOMOGRAPH = "h"  # conjugated, but usually meant as another word: "sal" of salir


VERB_FORMS = (Form.CONJUGATED, Form.HOMOGRAPH)

_FORMS = {form.value: form for form in Form}
_GRADES = {str(grade or ""): grade for grade in Certainty}


class Reading(NamedTuple):
    form: Form
    lemma: str


class Entry(NamedTuple):
    spelling: str
    readings: tuple[Reading, ...] = ()  # none for a proper name
    roots: tuple[str, ...] = ()  # every word that this lemma derives from
    themes: tuple[str, ...] = ()  # "other" when its meaning is known and is none of ours
    name: Certainty = Certainty.NO
    rhymes: tuple[str, ...] = ()  # from the last stress on, for each pronunciation

    def to_row(self) -> str:
        key = fold(self.spelling)
        readings = (form + ("" if lemma == key else lemma) for form, lemma in self.readings)
        fields = (
            key,
            "" if self.spelling == key else self.spelling,
            " ".join(readings),
            " ".join(self.roots),
            " ".join(self.themes),
            str(self.name or ""),
            " ".join(self.rhymes),
        )
        return "\t".join(fields)

    @classmethod
    def from_row(cls, row: list[str]) -> Self:
        key, spelling, readings, roots, themes, name, rhymes = row
        return cls(
            spelling or key,
            tuple([Reading(_FORMS[text[0]], text[1:] or key) for text in readings.split()]),
            tuple(roots.split()),
            tuple(themes.split()),
            _GRADES[name],
            tuple(rhymes.split()),
        )
