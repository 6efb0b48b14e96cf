"""The keepsake: one HTML file that shows a family with no server, and brings it back to one."""

from ofrenda.family.keepsake.contents import Deck, Whole
from ofrenda.family.keepsake.reading import read
from ofrenda.family.keepsake.writing import title, write

__all__ = ["Deck", "Whole", "read", "title", "write"]
