"""Print and play: each game as a PDF, to cut out and take to a real table.

The drawing is imported late, so that only those who print load ReportLab and the fonts.
"""

from ofrenda.family import Altar
from ofrenda.locales import LanguageCode
from ofrenda.printing.order import NoSuchPart, Order, Paper, Plan, has_kit, takes_family

__all__ = [
    "NoSuchPart",
    "Order",
    "Paper",
    "Plan",
    "altar_pdf",
    "has_kit",
    "make_pdf",
    "plan",
    "takes_family",
]


def plan(order: Order) -> Plan:
    from ofrenda.printing.book import Book

    return Book(order).plan()


def make_pdf(order: Order) -> bytes:
    from ofrenda.printing.book import Book

    return Book(order).pdf()


def altar_pdf(altar: Altar, language: LanguageCode, paper: Paper) -> bytes:
    from ofrenda.printing.altar import pdf

    return pdf(altar, language, paper)
