"""The rules, one module a subject. `rulebook.py` sends each move to its own."""
