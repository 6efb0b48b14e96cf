"""A game may add plots to its report, with `figures(results, finding)` in a module of its name."""
