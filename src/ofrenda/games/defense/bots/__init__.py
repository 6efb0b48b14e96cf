"""Each sees only its seat's view, and runs one of its heroes at a time."""
