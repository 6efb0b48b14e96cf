"""Fiesta de los Muertos, by Antonin Boccara: a cooperative chain of words."""
