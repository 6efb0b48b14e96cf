"""Piñata: take turns to swing, and whoever breaks it wins."""
