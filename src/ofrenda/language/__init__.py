"""Judging words: folding, roots, names, rhyme, themes, rudeness and "was it said".

What bots need to think of words is in `ofrenda.language.associations`.
"""

from .bilingual import is_meant_in, kinship_across, languages_of, translate
from .disguises import has_words
from .guest_names import same_name
from .kinds import Certainty, Theme
from .language import Language, is_rude, load
from .rudeness import is_rude_code
from .text import fold, one_line
from .utterance import Utterance

__all__ = [
    "Certainty",
    "Language",
    "Theme",
    "Utterance",
    "fold",
    "has_words",
    "is_meant_in",
    "is_rude",
    "is_rude_code",
    "kinship_across",
    "languages_of",
    "load",
    "one_line",
    "same_name",
    "translate",
]
