"""One package a game. Each has a `game` module with its entry for the catalog."""
