"""A game-night server for Day of the Dead tabletop games."""
