"""Rooms, seats, clocks, sockets and pages. Knows no game by name."""
