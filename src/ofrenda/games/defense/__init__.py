"""Día de los Muertos Tower Defense: heroes keep a horde from the offerings."""
