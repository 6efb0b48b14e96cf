"""Everything that bots know how to say in one language."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

import msgspec

from ofrenda.engine import Record
from ofrenda.games.no_hablan import words
from ofrenda.language import fold
from ofrenda.locales import LanguageCode

Lines = tuple[str, ...]


class Answers(Record, frozen=True, forbid_unknown_fields=True):
    to: str
    lines: Lines
    open: bool = False
    """The question could be about anything, so a guess at its subject fits too."""


class Script(Record, frozen=True, forbid_unknown_fields=True):
    lures: Lines
    echoes: Lines
    wary: Lines
    either: str
    choices: Lines
    guesses: Lines
    bare: Lines
    grunts: Lines
    questions: Lines
    banter: dict[str, Lines]
    answers: tuple[Answers, ...]

    def answers_to(self, question: str) -> Answers:
        folded = fold(question)
        return next(answers for answers in self.answers if re.search(answers.to, folded))


class Trap(NamedTuple):
    question: str
    slip: str
    dodges: Lines


@cache
def script(language: LanguageCode) -> Script:
    return msgspec.convert(tomllib.loads(words.read(language, "talk.toml")), Script)


@cache
def traps(language: LanguageCode) -> dict[str, list[Trap]]:
    """By the word that they fish for."""
    rows = tomllib.loads(words.read(language, "traps.toml"))
    return {
        word: [Trap(question, slip, tuple(dodges)) for question, slip, *dodges in listed]
        for word, listed in rows.items()
    }


def trap_in(question: str, language: LanguageCode) -> Trap | None:
    """People borrow the bots' questions, without their capitals and punctuation."""
    return _traps_by_question(language).get(" ".join(plain_words(fold(question))))


def plain_words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text)


@cache
def _traps_by_question(language: LanguageCode) -> dict[str, Trap]:
    every = (trap for listed in traps(language).values() for trap in listed)
    return {" ".join(plain_words(fold(trap.question))): trap for trap in every}
