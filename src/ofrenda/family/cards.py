"""The family's dead as the games and the printer take them."""

from collections import Counter
from collections.abc import Mapping
from textwrap import shorten
from typing import NamedTuple

from ofrenda.engine import RememberedCard
from ofrenda.family.model import Family, Life
from ofrenda.language import fold

_HINT_FROM_STORY = 140


class Portrayed(NamedTuple):
    id: str
    name: str
    years: str
    story: str
    hint: str
    traits: tuple[str, ...]
    picture: bytes | None
    """An upright JPEG."""
    plays: bool


class Altar(NamedTuple):
    name: str
    people: tuple[Portrayed, ...]


def cards(family: Family) -> tuple[RememberedCard, ...]:
    """Even a small child knows their own family, so each card has the flower."""
    people = [person for person in family.people if person.life.plays]
    names = _told_apart([person.life for person in people])
    return tuple(
        RememberedCard(name, _hint(person.life), person.life.traits, young=True, person=person.id)
        for name, person in zip(names, people, strict=True)
    )


def altar(family: Family, pictures: Mapping[str, bytes]) -> Altar:
    people = []
    for person in family.people:
        life = person.life
        picture = pictures.get(life.picture or "")
        words = (life.name, life.years, life.story, _hint(life), life.traits)
        people.append(Portrayed(person.id, *words, picture, life.plays))
    return Altar(family.name, tuple(people))


def _hint(life: Life) -> str:
    opening = shorten(life.story, _HINT_FROM_STORY, placeholder="…").lstrip("…")
    return (
        life.hint or opening or shorten(", ".join(life.traits), _HINT_FROM_STORY, placeholder="…")
    )


def _told_apart(lives: list[Life]) -> list[str]:
    """Names run in families, and no two cards may read alike."""
    namesakes = Counter(fold(life.name) for life in lives)
    names: dict[str, str] = {}
    for life in lives:
        shared = namesakes[fold(life.name)] > 1
        first = name = f"{life.name} ({life.years})" if shared and life.years else life.name
        number = 1
        while fold(name) in names:
            number += 1
            name = f"{first} ({number})"
        names[fold(name)] = name
    return list(names.values())
