"""Lines with no table around them: a note on a phone, or a message."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ofrenda.decks.cells import Row
from ofrenda.decks.labels import flower, meaning
from ofrenda.decks.problems import Code, Problem, problem

_BULLET = re.compile(r"^(?:[-*+–—] |[•◦▪●○·☐☑✓✔]\ufe0f? ?|\d{1,4}(?:\.-|[.)]) )?(?:\[[ xX]?\] )?")
_HINTED = re.compile(r"(.+?)(?:(?::| [-–—]) (.*)| \(([^()]*)\))")


def unbulleted(text: str) -> str:
    return _BULLET.sub("", text)


def is_bulleted(row: Row) -> bool:
    return unbulleted(row.filled[0]) != row.filled[0]


def is_heading(row: Row) -> bool:
    return len(row.filled) == 1 and (row.filled[0].startswith("#") or row.filled[0].endswith(":"))


def name_and_hint(line: str) -> tuple[str, str]:
    """`Rosa: her tamales`, `Rosa - her tamales` or `Rosa (her tamales)`."""
    found = _HINTED.fullmatch(line)
    return (found[1].strip(), (found[2] or found[3] or "").strip()) if found else (line, "")


def words(cell: str) -> list[str]:
    return [word for part in re.split("[,;|]", cell) if (word := part.strip().removesuffix("."))]


def one_to_a_row(rows: list[Row]) -> list[Row]:
    """`Rosa, Pepe, Frida` on a line of their own are three people."""
    cells = rows[0].filled if len(rows) == 1 else []
    if len(cells) > 2 and all(
        c[0].isupper() and flower(c) is None and not meaning(c) for c in cells
    ):
        return [Row(rows[0].number, (cell,)) for cell in cells]
    return rows


def questions_on_titles(rows: Sequence[Row]) -> list[Problem]:
    """Opening lines that stand apart may be titles, but only their writer knows."""
    if len(rows) < 3:
        return []
    narrow = list(takewhile(lambda row: len(row.filled) == 1, rows))
    table = rows[len(narrow) :]
    if len(table) < 2 or any(len(row.filled) == 1 for row in table):
        first, second, third, *_ = rows
        spaced = second.number > first.number + 1 and third.number == second.number + 1
        heads_a_list = all(map(is_bulleted, rows[1:])) and not is_bulleted(first)
        narrow = narrow[:1] if spaced or heads_a_list else []
    return [problem(row.number, Code.MAYBE_TITLE, text=row.filled[0]) for row in narrow]
