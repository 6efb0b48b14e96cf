"""A room's family: who may change its altar, and keeping the two in step."""
