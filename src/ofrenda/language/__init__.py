"""Words in English and Spanish: folding, roots, names, rhyme, themes and "was it said"."""

from .kinds import Certainty, LanguageCode, Theme
from .language import Language, is_rude, load
from .text import fold, one_line

__all__ = ["Certainty", "Language", "LanguageCode", "Theme", "fold", "is_rude", "load", "one_line"]
