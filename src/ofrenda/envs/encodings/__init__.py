"""Each game's views as arrays, and its moves as numbers."""
