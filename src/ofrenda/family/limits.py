"""How much a family may hold. Lengths are in characters."""

MOST_PEOPLE = 200
MOST_MEMORIES = 2000
MOST_TEXT = 1_000_000
"""All of a family's words together, since every screen fetches them whole."""
MOST_GAMES = 500
"""The record of games keeps the latest."""
MOST_DECKS = 20

LONGEST_NAME = 80
LONGEST_YEARS = 40
LONGEST_HINT = 200
LONGEST_STORY = 5000
LONGEST_MEMORY = 2000
MOST_TRAITS = 24
LONGEST_TRAIT = 60

PICTURE_MEGABYTES = 25
PICTURE_MEGAPIXELS = 100
KEEPSAKE_MEGABYTES = 150
"""Enough for a family at every one of these limits, with a full shelf of decks."""
