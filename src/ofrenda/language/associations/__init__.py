"""What a word brings to mind, and how close two words are. Bots think with these."""

from .answers import associate, strengths
from .reading import cues, one_slip_away
from .walks import closeness, footing, web
from .word_lists import Weights, lists

__all__ = [
    "Weights",
    "associate",
    "closeness",
    "cues",
    "footing",
    "lists",
    "one_slip_away",
    "strengths",
    "web",
]
