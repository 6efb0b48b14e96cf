"""Print and play: each game as a PDF, to cut out and take to a real table."""

from typing import Literal, TypeAlias

from ofrenda.engine import OwnDeck, Record
from ofrenda.locales import LanguageCode

__all__ = ["Paper", "make_pdf", "unprintable"]

Paper: TypeAlias = Literal["a4", "letter"]


def make_pdf(
    game: str,
    language: LanguageCode = "en",
    paper: Paper = "a4",
    deck: OwnDeck | None = None,
    options: Record | None = None,
) -> bytes:
    from ofrenda.printing.book import bind  # only those who print pay for loading ReportLab

    return bind(game, language, paper, deck, options)


def unprintable(text: str) -> bool:
    """Whether it has a letter that none of the fonts can draw."""
    from ofrenda.printing.lines import unprintable

    return unprintable(text)
