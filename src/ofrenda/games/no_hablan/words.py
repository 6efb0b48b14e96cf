"""The word decks, and the ways in which each card can be said."""

import csv
from functools import cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from ofrenda.engine import Record, Rng, Setup, freshest_first
from ofrenda.games.no_hablan.cards import Card
from ofrenda.games.no_hablan.pieces import House
from ofrenda.language import fold, languages_of, translate
from ofrenda.locales import LANGUAGES, LanguageCode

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
    members = msgspec.json.decode(read(language, "classes.json"), type=dict[str, str])
    deck = {}
    for row in csv.DictReader(read(language, "words.csv").splitlines()):
        word = row["word"]
        forms = members.get(word, f"{word} {row['also']}")
        deck[word] = Entry(word, int(row["heard"]), tuple(forms.split()))
    return deck


def classes(language: LanguageCode) -> list[str]:
    return [word for word in entries(language) if word.startswith("#")]


@cache
def determiners(language: LanguageCode) -> list[str]:
    _, listed = read(language, "determiners.txt").splitlines()
    return listed.split()


def read(language: LanguageCode, name: str) -> str:
    return (files("ofrenda.games.no_hablan") / "decks" / language / name).read_text("utf-8")


def forms(word: str, house: House) -> tuple[str, ...]:
    if word == NAMES:
        return tuple(player.name for player in house.players)
    entry = entries(house.language).get(word)
    return entry.forms if entry else (word,)


@cache
def _pairs() -> list[dict[str, str]]:
    """The words that are dealt at a table with two languages, each by language."""
    text = (files("ofrenda.games.no_hablan") / "decks" / "pairs.csv").read_text("utf-8")
    return list(csv.DictReader(text.splitlines()))


def twin(word: str, house: House) -> str:
    """The same word in the table's other language, if it has one and that is another word."""
    if not house.bilingual or word.startswith("#"):
        return ""
    pair = next((pair for pair in _pairs() if fold(word) in map(fold, pair.values())), None)
    others = pair.values() if pair else _glosses(word, house)
    return next((other for other in others if fold(other) != fold(word)), "")


def _glosses(word: str, house: House) -> tuple[str, ...]:
    """For a family's own word or an invented one, which is likeliest in the table's language."""
    into = sorted(LANGUAGES, key=lambda code: code == house.language)
    return tuple(best for code in into for best in translate(word, code)[:1])


def spelt_in(language: LanguageCode, card: Card) -> str:
    if not card.twin or card.word in entries(language):
        return card.word
    return card.twin if language in languages_of(card.twin) else card.word


def spellings(card: Card, house: House) -> tuple[tuple[LanguageCode, str], ...]:
    """Every way to say a card, inflections aside, and the language that inflects each."""
    if not house.bilingual:
        return tuple((house.language, form) for form in forms(card.word, house))
    found: list[tuple[LanguageCode, str]] = []
    for word in filter(None, (card.word, card.twin)):
        # A word that no deck lists might be in either language.
        for code in [code for code in LANGUAGES if word in entries(code)] or LANGUAGES:
            found += [(code, form) for form in forms(word, replace(house, language=code))]
    return tuple(found)


def _deck(setup: Setup) -> list[str]:
    if not setup.bilingual:
        return list(entries(setup.language))
    return [pair[setup.language] for pair in _pairs()] + classes(setup.language)


def pick(count: int, setup: Setup, rng: Rng) -> tuple[str, ...]:
    """A match's words, in the order in which they will turn up."""
    own = {fold(card.name): card.name for card in (setup.deck.cards if setup.deck else ())}
    if setup.deck and not setup.deck.mixed:
        return freshest_first(own.values(), str, setup.seen, rng)[:count]
    # Shuffled in blindly, a family's dozen words would hardly ever be met.
    seen = set(setup.seen)
    ours = rng.shuffled(word for word in own.values() if word not in seen)[: count // 2]
    rest = [word for word in _deck(setup) if not own or fold(word) not in own]
    rest += [word for word in own.values() if word in seen]
    picked = (*ours, *freshest_first(rest, str, setup.seen, rng))[:count]
    return freshest_first(picked, str, setup.seen, rng) if ours else picked
