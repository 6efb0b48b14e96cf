"""The model-labelled cases in `sets/`, and the verdict that each is compared with."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ofrenda.engine import Player
from ofrenda.games.fiesta import referee as fiesta
from ofrenda.games.fiesta.bots.obeying import obeys
from ofrenda.games.fiesta.cards import OnTheme
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.no_hablan import referee as no_hablan
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import House, Word
from ofrenda.language import Language, Theme

SETS = Path(__file__).parent / "sets"


def _house(language: Language, *guests: str) -> House:
    players = tuple(Player(name) for name in guests)
    return House(players, language.code, Mode.TYPED, False, False, False, 0)


def _slips(language: Language, card: str, line: str, *guests: str) -> bool:
    word = Word(0, 0, Card(Kind.WORD, card))
    return bool(no_hablan.slips(word, line, _house(language, *guests)))


def _objection(language: Language, received: str | None, text: str) -> fiesta.Objection | None:
    return fiesta.judge(
        fiesta.tidy(text), fiesta.Prompt(language.code, False, None, received, None)
    )


def _is_one_word(language: Language, text: str) -> bool:
    objection = _objection(language, None, text)
    return not objection or objection.code not in (Code.TWO_WORDS, Code.NO_WORD)


def _refuses(language: Language, received: str, text: str) -> bool:
    objection = _objection(language, received, text)
    return objection is not None and not objection.is_doubt


def _is_fair(language: Language, theme: Theme, word: str) -> bool:
    return fiesta.against_constraint(word, OnTheme(theme), language) is None


WORD_JUDGES: dict[str, Callable[..., bool | None]] = {
    "root": Language.same_root,
    "name": Language.is_name,
    "rhyme": Language.rhymes,
    "theme": lambda language, theme, word: language.fits(word, theme),
    "fair": _is_fair,
    "offered": lambda language, theme, word: obeys(word, OnTheme(theme), language.code),
}
TEXT_JUDGES: dict[str, Callable[..., bool | None]] = {
    "said": Language.said,
    "conjugated": lambda language, line: bool(language.conjugated(line)),
    "rude": Language.is_rude,
    "slips": _slips,
    "guest": lambda language, guest, line: _slips(language, "#name", line, guest),
    "foreign": lambda language, line: no_hablan.sounds_foreign(line, _house(language)),
    "one-word": _is_one_word,
    "refuses": _refuses,
    "objects": lambda language, received, text: bool(_objection(language, received, text)),
}
JUDGES = WORD_JUDGES | TEXT_JUDGES


class Case(NamedTuple):
    judge: str
    arguments: tuple[str, ...]
    expected: bool


def cases(path: Path) -> Iterator[Case]:
    """Lines of `yes|no JUDGE [ARGUMENT]: case | case`, with `+` for a space in the argument.

    Cases of one word need no bars between them, and a pair is written `a/b`.
    """
    for line in path.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            heading, _, items = line.partition(": ")
            label, judge, *shared = (part.replace("+", " ") for part in heading.split())
            is_text = judge in TEXT_JUDGES
            for item in items.split(" | ") if is_text else items.split():
                own = [item] if is_text else item.split("/")
                yield Case(judge, (*shared, *own), label == "yes")
