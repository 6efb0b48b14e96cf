"""What every bot reads off the skulls in its hands."""

from ofrenda.games.fiesta.cards import binding
from ofrenda.games.fiesta.referee import Prompt
from ofrenda.games.fiesta.view import View, Writing


def next_prompt(view: View, phase: Writing) -> tuple[int, Prompt] | None:
    """The first slate that still needs a word, and what that word must answer."""
    for index, slate in enumerate(phase.slates):
        if slate.word is None:
            constraint = binding(view.constraints, phase.tooth)
            prompt = Prompt(view.language, view.clean, slate.character, slate.received, constraint)
            return index, prompt
    return None
