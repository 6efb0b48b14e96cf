"""Bots playing at full speed, and what can be learnt from that."""
