"""Open each skull, tell its chain, and see who goes to the fiesta."""

from collections import Counter

from msgspec.structs import replace

from ofrenda.engine import MOST_SHARING, Award, Outcome, Step, Tagged
from ofrenda.games.fiesta.events import Judged, Opened, Told
from ofrenda.games.fiesta.state import Stage, Table
from ofrenda.language import fold, load
from ofrenda.language.association_web import closeness


def tell(table: Table, beat: int) -> Step[Table]:
    table = replace(table, stage=Stage.REVEALING, round=beat)
    index, told = table.telling()
    if index == len(table.skulls):
        return Step(replace(table, stage=Stage.OVER, wildest=_wildest(table)))
    skull = table.skulls[index]
    event: Tagged
    if told == 0:
        event = Opened(skull.character.name)
    elif told <= table.teeth:
        event = Told(skull.teeth[told - 1].seat, skull.teeth[told - 1].word)
    else:
        event = Judged(skull.character.name, table.is_appeased(index))
    return Step(table, (event,))


def outcome(table: Table) -> Outcome:
    skulls = len(table.skulls)
    return Outcome(
        winners=tuple(range(table.seats)) if table.appeased == skulls else (),
        marigolds=(5 - table.grade,) * table.seats,
        stats={"appeased": table.appeased / skulls, "skulls": skulls, "grade": table.grade},
        awards=(*_matchmaker(table), *_wordsmith(table), *_wildest_chain(table)),
    )


def _matchmaker(table: Table) -> list[Award]:
    right = Counter(
        laid.seat
        for laid in table.laid
        if laid.skull is not None and laid.card == table.skulls[laid.skull].character
    )
    most = max(right.values(), default=0)
    best = tuple(sorted(seat for seat in right if right[seat] == most))
    return [Award("matchmaker", best, str(most))] if 0 < len(best) <= MOST_SHARING else []


def _wordsmith(table: Table) -> list[Award]:
    written = [tooth for skull in table.skulls for tooth in skull.teeth if not tooth.skipped]
    longest = max(written, key=lambda tooth: len(tooth.word), default=None)
    return [Award("wordsmith", (longest.seat,), longest.word)] if longest else []


def _wildest(table: Table) -> int | None:
    """Settled once and stored, so that newer word lists never rewrite an old game."""
    language = load(table.language)
    ends = {
        index: (skull.teeth[0].word, skull.word)
        for index, skull in enumerate(table.skulls)
        if not skull.teeth[0].skipped and fold(skull.teeth[0].word) != fold(skull.word)
    }
    return min(ends, key=lambda index: closeness(language, *ends[index]), default=None)


def _wildest_chain(table: Table) -> list[Award]:
    if table.wildest is None:
        return []
    skull = table.skulls[table.wildest]
    writers = tuple(sorted(tooth.seat for tooth in skull.teeth if not tooth.skipped))
    return [Award("wildest_chain", writers, f"{skull.character.name} → {skull.word}")]
