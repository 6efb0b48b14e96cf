"""What every bot reads off the skulls in its hands."""

from ofrenda.games.fiesta.cards import binding
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.referee import Objection, Prompt, could_be_own_name, judge
from ofrenda.games.fiesta.view import View, Writing


def next_prompt(view: View, phase: Writing) -> tuple[int, Prompt] | None:
    """The first slate that still needs a word, and what that word must answer."""
    for index, slate in enumerate(phase.slates):
        if slate.word is None:
            constraint = binding(view.constraints, phase.tooth)
            prompt = Prompt(
                view.language,
                view.clean,
                slate.character,
                slate.received,
                constraint,
                bilingual=view.bilingual,
                learners=view.learners,
            )
            return index, prompt
    return None


def foresee(word: str, prompt: Prompt, view: View) -> Objection | None:
    """What the referee may say. A view does not list a family's names, so assume the worst."""
    if view.own_names and could_be_own_name(word, prompt.language):
        return Objection(Code.A_NAME)
    return judge(word, prompt)
