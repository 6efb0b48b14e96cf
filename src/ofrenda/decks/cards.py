"""Turn what each row says into a card, or into a problem that names the row."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ofrenda.decks import limits
from ofrenda.decks.cells import tidy
from ofrenda.decks.choices import GUESS, Choices
from ofrenda.decks.labels import flower
from ofrenda.decks.problems import Code, Problem, brief, problem, refusal
from ofrenda.engine import DeckKind, OwnCard, Record
from ofrenda.language import fold

_PHRASE = re.compile(r"(?=.*[^\W\d_])[^\W_]++(?:(?: & |\. |['’ -])[^\W_]++)*+")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_BETWEEN_TRAITS = re.compile(r"[,;|]")
_WHOLE_ROW = re.compile(r"(?:[^,;|]*+[,;|](?! )){2}")
_SPREADSHEET_ERROR = re.compile(r"#[¡¿]?(?:REF|NAME|NOMBRE|VALUE|VALOR|ERROR|DIV/0|N/[AD])[!?]?")


class Entry(NamedTuple):
    """A row's cells, sorted by column and not yet judged."""

    row: int
    name: str = ""
    hint: str = ""
    traits: str = ""
    young: str = ""


class Reading(Record, frozen=True):
    kind: DeckKind
    cards: tuple[OwnCard, ...]
    rows: tuple[int, ...]
    """Where each card came from."""
    problems: tuple[Problem, ...]
    title: str = ""
    """What stood above the header, if anything: a name to offer for the deck."""
    table: tuple[tuple[str, ...], ...] = ()
    """The file's first rows below any title, to show."""
    choices: Choices = GUESS
    """How it was read, whether chosen or guessed."""
    sheets: tuple[str, ...] = ()


def deck_name(text: str) -> str:
    return tidy(text[: 4 * limits.MAX_DECK_NAME])[: limits.MAX_DECK_NAME].strip()


def traits_cell(traits: tuple[str, ...]) -> str:
    """Spaces part single words; commas part phrases, so a lone phrase ends with one."""
    if not any(" " in trait for trait in traits):
        return " ".join(traits)
    return ", ".join(traits) if len(traits) > 1 else f"{traits[0]},"


def judge(entries: Iterable[Entry], kind: DeckKind, earlier: Iterable[Problem] = ()) -> Reading:
    cards: list[OwnCard] = []
    rows: dict[str, int] = {}
    problems = list(earlier)
    for count, entry in enumerate(entries):
        key = fold(entry.name[: limits.MAX_NAME]).translate(_STRAIGHT_QUOTES)
        if fault := _fault(entry, kind):
            problems.append(fault)
        elif key in rows:
            problems.append(problem(entry.row, Code.REPEATED, text=entry.name, first=rows[key]))
        else:
            rows[key] = entry.row
            cards.append(_card(entry))
            problems.extend(_doubts(entry))
        if count >= limits.MAX_ROWS or len(cards) > limits.MAX_CARDS:
            raise refusal(Code.TOO_MANY_CARDS, most=limits.MAX_CARDS)
    if not cards and not problems:
        raise refusal(Code.EMPTY)
    problems.sort(key=lambda found: found.row)
    return Reading(kind, tuple(cards), tuple(rows.values()), tuple(problems))


def _fault(entry: Entry, kind: DeckKind) -> Problem | None:
    most = limits.MAX_WORD if kind == "words" else limits.MAX_NAME
    if len(entry.name) > most:
        return problem(entry.row, Code.NAME_TOO_LONG, text=entry.name, most=most)
    if not fold(entry.name).strip():
        return problem(entry.row, Code.NO_NAME)
    if _SPREADSHEET_ERROR.fullmatch(entry.name):
        return problem(entry.row, Code.CELL_ERROR, text=entry.name)
    if kind == "characters" and entry.name.casefold() in ("total", "total:"):
        return problem(entry.row, Code.HEADING, text=entry.name)
    if kind == "words" and not _PHRASE.fullmatch(entry.name):
        return problem(entry.row, Code.NOT_A_WORD, text=entry.name)
    return None


def _card(entry: Entry) -> OwnCard:
    traits = [trait for trait in _traits(entry.traits) if len(trait) <= limits.MAX_TRAIT]
    hint = brief(entry.hint, limits.MAX_HINT)
    return OwnCard(entry.name, hint, tuple(traits[: limits.MAX_TRAITS]), bool(flower(entry.young)))


def _traits(cell: str) -> list[str]:
    parts = _BETWEEN_TRAITS.split(cell)
    unique = dict.fromkeys(parts if len(parts) > 1 else cell.split())
    return list(dict.fromkeys(filter(None, map(tidy, unique))))


def _doubts(entry: Entry) -> Iterator[Problem]:
    row, traits = entry.row, _traits(entry.traits)
    if len(entry.hint) > limits.MAX_HINT:
        yield problem(row, Code.HINT_TOO_LONG, most=limits.MAX_HINT)
    if long := [trait for trait in traits if len(trait) > limits.MAX_TRAIT]:
        yield problem(row, Code.TRAIT_TOO_LONG, text=long[0], most=limits.MAX_TRAIT)
    if len(traits) - len(long) > limits.MAX_TRAITS:
        yield problem(row, Code.TOO_MANY_TRAITS, most=limits.MAX_TRAITS)
    if flower(entry.young) is None:
        yield problem(row, Code.UNCLEAR_FLOWER, text=entry.young)
    if not entry.hint and _WHOLE_ROW.match(entry.name):
        yield problem(row, Code.UNCLEAR_SEPARATOR, text=entry.name)
    for text in (entry.name, entry.hint, entry.traits):
        if text.startswith('"') and text.count('"') == 1:
            yield problem(row, Code.OPEN_QUOTE, text=text[1:])
        if "\ufffd" in text:
            yield problem(row, Code.LOST_LETTER, text=text)
