"""A family's own dead: what is told of them, their portraits, and the keepsake. No I/O."""

from ofrenda.family.cards import Altar, Portrayed
from ofrenda.family.codes import FamilyCode
from ofrenda.family.model import Author, Family, Life, Portrait, Visitor, shelf
from ofrenda.family.view import FamilyView

__all__ = [
    "EXPORTS",
    "Altar",
    "Author",
    "Family",
    "FamilyCode",
    "Life",
    "Portrait",
    "Portrayed",
    "Visitor",
    "shelf",
]

EXPORTS = {"FamilyView": FamilyView, "FamilyCode": FamilyCode}
"""The types that the web client is given."""
