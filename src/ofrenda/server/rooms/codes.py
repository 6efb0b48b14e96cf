"""The letters that lead to a room."""

import secrets

from ofrenda.language import is_rude_code
from ofrenda.protocol import CODE_LETTERS

AUDIENCE_LETTERS = 12


def new_code(letters: int) -> str:
    while is_rude_code(code := "".join(secrets.choice(CODE_LETTERS) for _ in range(letters))):
        pass
    return code
