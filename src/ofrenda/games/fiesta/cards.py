"""The two kinds of card, and the decks that come with the game."""

import csv
from functools import cache
from importlib.resources import files
from typing import TypeAlias

import msgspec

from ofrenda.engine import Record, Tagged
from ofrenda.language import Theme
from ofrenda.locales import LanguageCode


class Character(Record, frozen=True):
    name: str
    hint: str = ""
    traits: tuple[str, ...] = ()
    """What bots know about this character, most telling first."""
    young: bool = False
    """Bears the yellow flower."""
    person: str | None = None
    """For a relative, one of the family's own dead: their id on the altar."""


class OnTheme(Tagged, frozen=True):
    theme: Theme


class FirstLetter(Tagged, frozen=True):
    letter: str


class LastLetter(Tagged, frozen=True):
    letter: str


class WithoutLetter(Tagged, frozen=True):
    letter: str


class AtLeast(Tagged, frozen=True):
    letters: int


class AtMost(Tagged, frozen=True):
    letters: int


class RhymesWith(Tagged, frozen=True):
    word: str


Constraint: TypeAlias = (
    OnTheme | FirstLetter | LastLetter | WithoutLetter | AtLeast | AtMost | RhymesWith
)


def binding(revealed: tuple[Constraint, ...], tooth: int) -> Constraint | None:
    """The first constraint binds every first word, and so on. Later words are free."""
    return revealed[tooth] if tooth < len(revealed) else None


@cache
def characters(language: LanguageCode) -> tuple[Character, ...]:
    rows = csv.DictReader(_read(language, "characters.csv").splitlines())
    return tuple(
        Character(row["name"], row["hint"], tuple(row["traits"].split()), row["young"] == "yes")
        for row in rows
    )


@cache
def constraints(language: LanguageCode) -> tuple[Constraint, ...]:
    return msgspec.json.decode(_read(language, "constraints.json"), type=tuple[Constraint, ...])


def _read(language: LanguageCode, name: str) -> str:
    return (files("ofrenda.games.fiesta") / "decks" / language / name).read_text("utf-8")
