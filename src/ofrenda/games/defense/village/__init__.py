"""Villages, made from a seed."""
