"""All that can happen to an altar. Each function gives the next family, or raises IllegalMove.

Done twice, a change counts once, so it can be tried again when its answer was lost.
"""

from typing import Any

from msgspec.structs import replace

from ofrenda.engine import IllegalMove
from ofrenda.family import limits, wording
from ofrenda.family.codes import FamilyCode
from ofrenda.family.model import Entry, Family, Life, Played, Visitor


def add_person(family: Family, visitor: Visitor, entry_id: str, life: Life) -> Family:
    return _add(family, visitor, Entry(entry_id, visitor.author, wording.told(life)))


def add_memory(family: Family, visitor: Visitor, entry_id: str, about: str, story: str) -> Family:
    person = _seen(family, visitor, about)
    if person.about or person.removed:
        raise IllegalMove(FamilyCode.NOT_ON_ALTAR)
    life = wording.memory(Life(story=story))
    return _add(family, visitor, Entry(entry_id, visitor.author, life, about))


def edit(
    family: Family, visitor: Visitor, entry_id: str, *, amend: bool = False, **fields: Any
) -> Family:
    """`fields` are a Life's. An edit that amends is undone together with the one before it."""
    entry = editable(family, visitor, entry_id)
    life = (wording.memory if entry.about else wording.told)(replace(entry.life, **fields))
    if life == entry.life:
        return family
    before = entry.before if amend else entry.life
    return within_limits(_retold(family, visitor, entry, life, before))


def editable(family: Family, visitor: Visitor, entry_id: str) -> Entry:
    entry = _own(family, visitor, entry_id)
    if entry.removed:
        raise IllegalMove(FamilyCode.NOT_ON_ALTAR)
    return entry


def remove(family: Family, visitor: Visitor, entry_id: str) -> Family:
    """It is kept out of sight, until it is put back or erased."""
    entry = _own(family, visitor, entry_id)
    if entry.removed:
        return family
    return _revised(family, entry, removed=True, host_had_last_word=visitor.is_host)


def undo(family: Family, visitor: Visitor, entry_id: str, revision: int) -> Family:
    """Put back what was removed, or else take back the last edit. A second undo is a redo."""
    entry = _as_seen(_own(family, visitor, entry_id), revision)
    if not visitor.may_undo(entry):
        raise IllegalMove(FamilyCode.NOT_YOURS)
    if entry.removed:
        return _revised(family, entry, removed=False)
    if entry.before is None:
        raise IllegalMove(FamilyCode.NOTHING_TO_UNDO)
    return _retold(family, visitor, entry, entry.before, entry.life)


def approve(family: Family, visitor: Visitor, entry_id: str, revision: int) -> Family:
    _need_host(visitor)
    entry = editable(family, visitor, entry_id)
    return _revised(family, _as_seen(entry, revision), waiting=False) if entry.waiting else family


def erase(family: Family, visitor: Visitor, entry_id: str) -> Family:
    """For good: an entry with its memories, pictures and chains, or else one chain."""
    if any(chain.id == entry_id for game in family.games for chain in game.chains):
        _need_host(visitor)
    elif entry := family.entry(entry_id):
        memories = (other for other in family.entries if other.about == entry_id)
        if not visitor.may_erase(_own(family, visitor, entry.id), *memories):
            raise IllegalMove(FamilyCode.KEEPER_ONLY)
    entries = tuple(each for each in family.entries if entry_id not in (each.id, each.about))
    games = tuple(
        replace(game, chains=tuple(c for c in game.chains if entry_id not in (c.id, c.person)))
        for game in family.games
    )
    return replace(family, entries=entries, games=games)


def arrange(family: Family, visitor: Visitor, name: str | None, approving: bool | None) -> Family:
    """Those who are waiting when approval is switched off still wait."""
    _need_host(visitor)
    if name is not None:
        family = replace(family, name=wording.line(name, "name", limits.LONGEST_NAME))
    return family if approving is None else replace(family, approving=approving)


def record(family: Family, *games: Played) -> Family:
    known = {game.id for game in family.games}
    everyone = {None, *(entry.id for entry in family.entries)}
    new = (
        replace(game, chains=tuple(chain for chain in game.chains if chain.person in everyone))
        for game in games
        if game.id not in known
    )
    return replace(family, games=(*family.games, *new)[-limits.MOST_GAMES :])


def within_limits(family: Family) -> Family:
    people = sum(entry.about is None for entry in family.entries)
    if people > limits.MOST_PEOPLE:
        raise IllegalMove(FamilyCode.ALTAR_FULL, most=limits.MOST_PEOPLE)
    if len(family.entries) - people > limits.MOST_MEMORIES:
        raise IllegalMove(FamilyCode.TOO_MANY_MEMORIES, most=limits.MOST_MEMORIES)
    text = sum(wording.size(entry.life) + wording.size(entry.before) for entry in family.entries)
    if text > limits.MOST_TEXT:
        raise IllegalMove(FamilyCode.TOO_MUCH_TEXT, most=limits.MOST_TEXT)
    return family


def _add(family: Family, visitor: Visitor, entry: Entry) -> Family:
    if family.entry(entry.id):
        return family
    entry = replace(entry, waiting=family.approving and not visitor.is_host)
    return within_limits(replace(family, entries=(*family.entries, entry)))


def _retold(
    family: Family, visitor: Visitor, entry: Entry, life: Life, before: Life | None
) -> Family:
    """New words or a new picture wait for the host again, or approval would mean nothing."""
    shows_more = replace(life, plays=entry.life.plays) != entry.life
    waiting = entry.waiting or (family.approving and shows_more and not visitor.is_host)
    return _revised(
        family, entry, life=life, before=before, waiting=waiting, host_had_last_word=visitor.is_host
    )


def _revised(family: Family, entry: Entry, **fields: Any) -> Family:
    revised = replace(entry, revision=entry.revision + 1, **fields)
    entries = tuple(revised if each.id == entry.id else each for each in family.entries)
    return replace(family, entries=entries)


def _seen(family: Family, visitor: Visitor, entry_id: str) -> Entry:
    entry = family.entry(entry_id)
    if entry is None or not visitor.sees(entry):
        raise IllegalMove(FamilyCode.NOT_ON_ALTAR)
    return entry


def _own(family: Family, visitor: Visitor, entry_id: str) -> Entry:
    entry = _seen(family, visitor, entry_id)
    if not visitor.may_change(entry):
        raise IllegalMove(FamilyCode.NOT_YOURS)
    return entry


def _as_seen(entry: Entry, revision: int) -> Entry:
    if entry.revision != revision:
        raise IllegalMove(FamilyCode.CHANGED_MEANWHILE)
    return entry


def _need_host(visitor: Visitor) -> None:
    if not visitor.is_host:
        raise IllegalMove(FamilyCode.NOT_YOURS)
