"""What one screen is shown of a family, built field by field."""

from collections import defaultdict

from ofrenda.engine import Record
from ofrenda.family.model import Entry, Family, KeptChain, Visitor

_CHAINS_SHOWN = 40


class Rights(Record, frozen=True):
    """What this screen may do with an entry."""

    change: bool
    undo: bool
    erase: bool


class MemoryView(Record, frozen=True):
    id: str
    revision: int
    story: str
    by: str
    waiting: bool
    removed: bool
    may: Rights


class PersonView(Record, frozen=True):
    id: str
    revision: int
    name: str
    years: str
    story: str
    hint: str
    traits: tuple[str, ...]
    picture: str | None
    """Changes when the picture does."""
    plays: bool
    by: str
    waiting: bool
    removed: bool
    may: Rights
    memories: tuple[MemoryView, ...]


class ChainView(Record, frozen=True):
    id: str
    day: str
    name: str
    person: str | None
    words: tuple[str, ...]


class FamilyView(Record, frozen=True):
    name: str
    approving: bool
    is_host: bool
    is_keeper: bool
    people: tuple[PersonView, ...]
    """With those that are waiting or removed, for their authors and the host."""
    chains: tuple[ChainView, ...]
    """The best of earlier games, the latest first."""


def view(family: Family, visitor: Visitor) -> FamilyView:
    about: defaultdict[str | None, list[Entry]] = defaultdict(list)
    for entry in family.entries:
        about[entry.about].append(entry)
    people = tuple(
        _person(each, about[each.id], visitor) for each in about[None] if visitor.sees(each)
    )
    chains = tuple(
        ChainView(chain.id, day, chain.name, chain.person, tuple(w.word for w in chain.words))
        for day, chain in _best_chains(family)
    )
    return FamilyView(
        family.name, family.approving, visitor.is_host, visitor.is_keeper, people, chains
    )


def _best_chains(family: Family) -> list[tuple[str, KeptChain]]:
    shown = {person.id for person in family.people}
    return [
        (game.day.isoformat(), chain)
        for game in reversed(family.games)
        for chain in game.chains
        if (chain.person in shown if chain.person else chain.best)
    ][:_CHAINS_SHOWN]


def _person(entry: Entry, memories: list[Entry], visitor: Visitor) -> PersonView:
    life = entry.life
    return PersonView(
        id=entry.id,
        revision=entry.revision,
        name=life.name,
        years=life.years,
        story=life.story,
        hint=life.hint,
        traits=life.traits,
        picture=life.picture,
        plays=life.plays,
        by=entry.author.name,
        waiting=entry.waiting,
        removed=entry.removed,
        may=_rights(visitor, entry, *memories),
        memories=tuple(_memory(memory, visitor) for memory in memories if visitor.sees(memory)),
    )


def _memory(entry: Entry, visitor: Visitor) -> MemoryView:
    return MemoryView(
        id=entry.id,
        revision=entry.revision,
        story=entry.life.story,
        by=entry.author.name,
        waiting=entry.waiting,
        removed=entry.removed,
        may=_rights(visitor, entry),
    )


def _rights(visitor: Visitor, entry: Entry, *memories: Entry) -> Rights:
    can_undo = (entry.removed or entry.before is not None) and visitor.may_undo(entry)
    return Rights(visitor.may_change(entry), can_undo, visitor.may_erase(entry, *memories))
