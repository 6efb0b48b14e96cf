"""What people write about their dead, made fit to show, or refused with the field's name."""

import re

from msgspec.structs import replace

from ofrenda.engine import IllegalMove
from ofrenda.family import limits
from ofrenda.family.codes import FamilyCode
from ofrenda.family.model import Life
from ofrenda.language import fold, one_line


def told(life: Life) -> Life:
    """Of a person. Only the name is needed."""
    name = line(life.name, "name", limits.LONGEST_NAME)
    if _is_blank(name):
        raise IllegalMove(FamilyCode.NOBODY_NAMED)
    return replace(
        life,
        name=name,
        years=line(life.years, "years", limits.LONGEST_YEARS),
        story=_paragraphs(life.story, limits.LONGEST_STORY),
        hint=line(life.hint, "hint", limits.LONGEST_HINT),
        traits=_loves(life.traits),
    )


def memory(life: Life) -> Life:
    story = _paragraphs(life.story, limits.LONGEST_MEMORY)
    if _is_blank(story):
        raise IllegalMove(FamilyCode.EMPTY_MEMORY)
    return Life(story=story)


def line(text: str, field: str, longest: int) -> str:
    return _within(one_line(_roughly_within(text, field, longest)), field, longest)


def size(life: Life | None) -> int:
    return (
        sum(map(len, (life.name, life.years, life.story, life.hint, *life.traits))) if life else 0
    )


def _paragraphs(text: str, longest: int) -> str:
    lines = map(one_line, _roughly_within(text, "story", longest).splitlines())
    return _within(re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip(), "story", longest)


def _loves(traits: tuple[str, ...]) -> tuple[str, ...]:
    loves: dict[str, str] = {}
    for trait in traits:
        if not _is_blank(love := line(trait, "traits", limits.LONGEST_TRAIT)):
            loves.setdefault(fold(love), love)
        if len(loves) > limits.MOST_TRAITS:
            raise IllegalMove(FamilyCode.TOO_MANY_LOVES, most=limits.MOST_TRAITS)
    return tuple(loves.values())


def _is_blank(text: str) -> bool:
    return not fold(text).strip()


def _within(text: str, field: str, longest: int) -> str:
    if len(text) > longest:
        raise IllegalMove(FamilyCode.FIELD_TOO_LONG, field=field, most=longest)
    return text


def _roughly_within(text: str, field: str, longest: int) -> str:
    """Tidying shortens a text, but a huge one is refused before that work is done."""
    return _within(text, field, longest) if len(text) > 4 * longest else text
