"""Bots play from their view alone."""
