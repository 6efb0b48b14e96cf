"""How much a deck may hold. Lengths are in characters."""

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
"""Of a file, of a workbook once unzipped, and of the deck's own export."""

MAX_CARDS = 5000
MAX_ROWS = 2 * MAX_CARDS
"""Rows with anything on them, good or bad. Reading stops here."""
MAX_COLUMNS = 64

MAX_DECK_NAME = 40
MAX_NAME = 80
MAX_WORD = 30
MAX_HINT = 200
MAX_TRAITS = 24
MAX_TRAIT = 40
