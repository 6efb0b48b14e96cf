"""A keepsake read back. Anyone may have written the file, so all of it is checked again."""

import binascii
import html
import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from ofrenda import decks
from ofrenda.engine import IllegalMove, Record
from ofrenda.family import limits, portraits, wording
from ofrenda.family.changes import within_limits
from ofrenda.family.codes import FamilyCode
from ofrenda.family.keepsake.contents import VERSION, Contents, Deck, Id, Person, Whole
from ofrenda.family.model import Author, ChainWord, Entry, Family, KeptChain, Life, Played, Portrait

# Text in the page is escaped, so no story can pass for either of these.
_CONTENTS = re.compile(rb'<template id="ofrenda-keepsake">([^<]*+)(</template>)?')
_PORTRAIT = re.compile(rb'<img data-portrait="([\w-]++)" src="data:image/jpeg;base64,([^"<]*+)"')

_LONGEST_LINE = 200
_MOST_GAME_BYTES = 4 * 2**20


class _Versioned(Record, frozen=True):
    version: int


def read(page: bytes, family_id: str) -> Whole:
    """As a new family, whose people keep their ids. Raises IllegalMove."""
    contents = _contents(page)
    if len(contents.people) > limits.MOST_PEOPLE:
        raise IllegalMove(FamilyCode.ALTAR_FULL, most=limits.MOST_PEOPLE)
    if sum(len(person.memories) for person in contents.people) > limits.MOST_MEMORIES:
        raise IllegalMove(FamilyCode.TOO_MANY_MEMORIES, most=limits.MOST_MEMORIES)
    family = Family(
        family_id,
        name=wording.line(contents.name, "name", limits.LONGEST_NAME),
        approving=contents.approving,
        entries=tuple(entry for person in contents.people for entry in _entries(person)),
        games=_games(contents),
    )
    ids = [entry.id for entry in family.entries]
    ids += [chain.id for game in family.games for chain in game.chains]
    if len(set(ids)) < len(ids):
        raise _broken("an id is used twice")
    return Whole(within_limits(family), _portraits(page, contents), _decks(contents))


def _contents(page: bytes) -> Contents:
    if not (found := _CONTENTS.search(page)):
        raise IllegalMove(FamilyCode.NOT_A_KEEPSAKE)
    if not found[2]:
        raise _broken("it is cut short")
    try:
        text = html.unescape(found[1].decode())
        version = msgspec.json.decode(text, type=_Versioned).version
        if version > VERSION:
            raise IllegalMove(FamilyCode.NEWER_KEEPSAKE)
        if version < 1:
            raise _broken(f"there is no version {version}")
        return msgspec.json.decode(text, type=Contents)
    except (ValueError, RecursionError) as error:
        raise _broken(error) from None


def _entries(person: Person) -> Iterator[Entry]:
    picture = person.id if person.has_picture else None
    life = Life(
        person.name, person.years, person.story, person.hint, person.traits, picture, person.plays
    )
    yield Entry(person.id, Author(_line(person.by)), wording.told(life))
    for memory in person.memories:
        life = wording.memory(Life(story=memory.story))
        yield Entry(memory.id, Author(_line(memory.by)), life, about=person.id)


def _games(contents: Contents) -> tuple[Played, ...]:
    games = contents.games
    if len(games) > limits.MOST_GAMES or len(msgspec.json.encode(games)) > _MOST_GAME_BYTES:
        raise _broken("it holds too many games")
    people = {None, *(person.id for person in contents.people)}
    if any(chain.person not in people for game in games for chain in game.chains):
        raise _broken("a chain is of someone who is not there")
    return tuple(
        replace(
            game,
            id=_id(game.id),
            title=_line(game.title),
            scores=tuple(replace(score, name=_line(score.name)) for score in game.scores),
            chains=tuple(map(_chain, game.chains)),
        )
        for game in games
    )


def _chain(chain: KeptChain) -> KeptChain:
    words = tuple(ChainWord(_line(each.word), _line(each.by)) for each in chain.words)
    return replace(chain, id=_id(chain.id), name=_line(chain.name), words=words)


def _portraits(page: bytes, contents: Contents) -> dict[str, Portrait]:
    wanted = {person.id.encode(): person for person in contents.people if person.has_picture}
    found = {}
    for image in _PORTRAIT.finditer(page):
        if person := wanted.pop(image[1], None):
            try:
                found[person.id] = portraits.rechecked(binascii.a2b_base64(image[2]))
            except (IllegalMove, binascii.Error):
                raise _broken(f"the picture of {person.name} cannot be read") from None
    for person in wanted.values():
        raise _broken(f"the picture of {person.name} is missing")
    return found


def _decks(contents: Contents) -> tuple[Deck, ...]:
    if len(contents.decks) > limits.MOST_DECKS:
        raise _broken(f"it holds more than {limits.MOST_DECKS} decks")
    if len({deck.id for deck in contents.decks}) < len(contents.decks):
        raise _broken("an id is used twice")
    return tuple(map(_deck, contents.decks))


def _deck(deck: Deck) -> Deck:
    name = decks.deck_name(deck.name)
    unreadable = _broken(f"the deck “{name}” cannot be read")
    try:
        reading = decks.read_cards(deck.cards, deck.kind)
    except decks.BadDeck:
        raise unreadable from None
    if not name or any(problem.loses for problem in reading.problems):
        raise unreadable
    return replace(deck, name=name, cards=reading.cards)


def _line(text: str) -> str:
    return wording.line(text, "name", _LONGEST_LINE)


def _id(text: str) -> str:
    try:
        return str(msgspec.convert(text, Id))
    except msgspec.ValidationError:
        raise _broken("an id is not one of ours") from None


def _broken(reason: object) -> IllegalMove:
    return IllegalMove(FamilyCode.BROKEN_KEEPSAKE, reason=str(reason)[:_LONGEST_LINE])
