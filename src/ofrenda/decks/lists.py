"""Rows with no header to explain them: a note on a phone, a message, a few pasted cells."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ofrenda.decks.cards import Entry, flower, is_word
from ofrenda.decks.cells import Row
from ofrenda.decks.problems import Code, Problem, problem, refusal
from ofrenda.engine import DeckKind

_BULLET = re.compile(r"^(?:[-*+–—] |[•◦▪●○·☐☑✓✔]\ufe0f? ?|\d{1,4}(?:\.-|[.)]) )?(?:\[[ xX]?\] )?")
_HINT_MARK = re.compile(r": | [-–—] | \((?=[^()]*\)$)")
_PUNCTUATION = re.compile(r"[,;|] (?!(?:Jr|Sr|I+)\b)")
_BETWEEN_WORDS = re.compile(r"[,;|]")


def unbulleted(text: str) -> str:
    return _BULLET.sub("", text)


def is_bulleted(row: Row) -> bool:
    return unbulleted(row.filled[0]) != row.filled[0]


def is_heading(row: Row) -> bool:
    filled = row.filled
    return filled[0].startswith("#") or (len(filled) == 1 and filled[0].endswith(":"))


def without_margin(rows: Sequence[Row]) -> list[Row]:
    """Drop the empty columns on the left, and a column that only numbers the rows."""
    margin = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    if all(row.cells[margin].isdecimal() and len(row.filled) > 1 for row in rows):
        margin += 1
    return [Row(row.number, row.cells[margin:]) for row in rows]


def guess_kind(rows: Sequence[Row]) -> DeckKind:
    """People write names with capitals, and words without."""
    texts = [unbulleted(cell) for row in rows for cell in row.filled]
    words = sum(is_word(text) and text.islower() for text in texts)
    names = sum(not unbulleted(row.filled[0]).islower() for row in rows)
    return "words" if words > len(texts) / 2 and names <= len(rows) / 2 else "characters"


def words(rows: Sequence[Row]) -> list[Entry]:
    """Every cell is a word, so that they may come one to a line or many."""
    return [
        Entry(row.number, word)
        for row in rows
        for cell in row.filled
        for part in _BETWEEN_WORDS.split(unbulleted(cell))
        if (word := part.strip().removesuffix("."))
    ]


def characters(rows: Sequence[Row], *, typed: bool) -> tuple[list[Entry], list[Problem]]:
    if len(rows) == 1 and _only_names(rows[0].filled):
        return [Entry(rows[0].number, name) for name in rows[0].filled], []
    problems = [problem(r.number, Code.MAYBE_TITLE, text=r.filled[0]) for r in _maybe_titles(rows)]
    if any(len(row.filled) > 1 for row in rows):
        if all(flower(row.cells[0]) is not None for row in rows):
            raise refusal(Code.NO_NAME_COLUMN)  # the columns are in an order that we cannot guess
        return [_by_position(row) for row in rows], problems
    entries = [_from_line(row.number, unbulleted(row.filled[0])) for row in rows]
    if typed:
        problems += [
            problem(entry.row, Code.UNCLEAR_SEPARATOR, text=entry.name)
            for entry in entries
            if not entry.hint and _PUNCTUATION.search(entry.name)
        ]
    return entries, problems


def _only_names(cells: Sequence[str]) -> bool:
    """`Rosa, Pepe, Frida` on a line of their own are three people."""
    return len(cells) > 2 and all(cell[0].isupper() and flower(cell) is None for cell in cells)


def _maybe_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """Opening lines that stand apart may be titles, but only their writer knows."""
    if len(rows) < 3:
        return []
    narrow = list(takewhile(lambda row: len(row.filled) == 1, rows))
    table = rows[len(narrow) :]
    if len(table) > 1 and all(len(row.filled) > 1 for row in table):
        return narrow
    first, second, third, *_ = rows
    spaced = second.number > first.number + 1 and third.number == second.number + 1
    heads_a_list = all(map(is_bulleted, rows[1:])) and not is_bulleted(first)
    return narrow[:1] if spaced or heads_a_list else []


def _by_position(row: Row) -> Entry:
    name, hint, traits, young, *extra = (*row.cells, "", "", "")
    # A short row may go straight on to the flower.
    if not young and flower(traits) is not None:
        traits, young = "", traits
    if not young and not traits and flower(hint) is not None:
        hint, young = "", hint
    return Entry(row.number, unbulleted(name), hint, traits, young, next(filter(None, extra), ""))


def _from_line(number: int, line: str) -> Entry:
    """`Rosa: her tamales`, `Rosa - her tamales` or `Rosa (her tamales)`."""
    mark = _HINT_MARK.search(line)
    if not mark:
        return Entry(number, line)
    hint = line[mark.end() :]
    return Entry(
        number, line[: mark.start()].strip(), hint[:-1].strip() if "(" in mark[0] else hint
    )
