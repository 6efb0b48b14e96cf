"""The word decks, and the ways in which each card can be said."""

import csv
from functools import cache
from importlib.resources import files

import msgspec

from ofrenda.engine import Record, Rng, Setup, freshest_first
from ofrenda.games.no_hablan.pieces import House
from ofrenda.language import fold
from ofrenda.locales import LanguageCode

NUMBERS = "#number"
NAMES = "#name"
"""The class whose members depend on who is playing."""


class Entry(Record, frozen=True):
    word: str
    heard: int
    """How hard it is to avoid: from 0, a dud, to 3."""
    forms: tuple[str, ...]
    """What counts as saying it, inflections aside."""


@cache
def entries(language: LanguageCode) -> dict[str, Entry]:
    classes = msgspec.json.decode(read(language, "classes.json"), type=dict[str, str])
    deck = {}
    for row in csv.DictReader(read(language, "words.csv").splitlines()):
        word = row["word"]
        forms = classes.get(word, f"{word} {row['also']}")
        deck[word] = Entry(word, int(row["heard"]), tuple(forms.split()))
    return deck


def read(language: LanguageCode, name: str) -> str:
    return (files("ofrenda.games.no_hablan") / "decks" / language / name).read_text("utf-8")


def forms(word: str, house: House) -> tuple[str, ...]:
    if word == NAMES:
        return tuple(player.name for player in house.players)
    entry = entries(house.language).get(word)
    return entry.forms if entry else (word,)


def pick(count: int, setup: Setup, rng: Rng) -> tuple[str, ...]:
    """A match's words, in the order in which they will turn up."""
    own = {fold(card.name): card.name for card in (setup.deck.cards if setup.deck else ())}
    if setup.deck and not setup.deck.mixed:
        return freshest_first(own.values(), str, setup.seen, rng)[:count]
    # Shuffled in blindly, a family's dozen words would hardly ever be met.
    seen = set(setup.seen)
    ours = rng.shuffled(word for word in own.values() if word not in seen)[: count // 2]
    rest = [word for word in entries(setup.language) if not own or fold(word) not in own]
    rest += [word for word in own.values() if word in seen]
    picked = (*ours, *freshest_first(rest, str, setup.seen, rng))[:count]
    return freshest_first(picked, str, setup.seen, rng) if ours else picked
