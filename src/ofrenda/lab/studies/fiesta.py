"""Who gets appeased, under which constraints, and what became of the rest."""

from collections.abc import Sequence

import msgspec

from ofrenda.games.fiesta.cards import Constraint
from ofrenda.games.fiesta.view import Over, View
from ofrenda.lab.playout import Turn
from ofrenda.lab.statistics import Tally
from ofrenda.lab.studies import Study


def observe(turns: Sequence[Turn], tally: Tally) -> None:
    view: View = turns[-1].match.view(None)
    assert isinstance(view.phase, Over)
    fates = {story.character.name: story.fate.outcome for story in view.phase.stories if story.fate}
    for name, fate in fates.items():
        tally.add("character", name, fate == "appeased")
        tally.count("fate", fate)
    appeased = list(fates.values()).count("appeased") / len(fates)
    for constraint in view.constraints:
        tally.add("constraint", _worded(constraint), appeased)


def _worded(constraint: Constraint) -> str:
    kind, detail = msgspec.to_builtins(constraint).values()
    return f"{kind.replace('_', ' ')}: {detail}"


STUDY = Study(
    "Fiesta de los Muertos",
    {
        "appeased": ("share of the dead appeased", ".1%"),
        "grade": ("dead left unappeased, counting up to four", ".2f"),
    },
    observe=observe,
    asides=tuple({"level": str(level)} for level in range(4)),
)
