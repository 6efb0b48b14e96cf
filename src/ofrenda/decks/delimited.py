"""Cut text into cells. Unlike the csv module, this loses no rows to a quote that never closes."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from ofrenda.decks.cells import Row, tidy
from ofrenda.decks.header import TITLE_ROWS, find_header
from ofrenda.decks.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS
from ofrenda.decks.problems import Code, refusal
from ofrenda.engine import DeckKind

SEPARATORS = "\t;,|"
WHOLE_LINES = "\n"
"""The separator of a plain list."""

_LINE_END = re.compile("\r\r\n|\r\n?|[\x85\u2028\u2029]")
# A code fence, or the rule under a table's header, as a chat app writes them.
_MARKDOWN = re.compile(r"^(?:```\w*+|\|?(?: ?:?---++:? ?\|?)++) *+$", re.MULTILINE)
_EXCEL_HINT = re.compile(r'"?sep=([^\w\n"])"?[;,\t]*\n', re.IGNORECASE)
_BLANK_LINES = re.compile(r"(?:[\s;,|]*\n)?")
_SAMPLE = 64 * 1024
_ENOUGH = 50
_MOST_CELLS = MAX_CARDS * MAX_COLUMNS


def split(text: str, kind: DeckKind | None) -> tuple[list[Row], str]:
    """The rows that have anything on them, and the separator that cut them."""
    text = _MARKDOWN.sub("", _LINE_END.sub("\n", text.lstrip("\ufeff")))
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1]  # Excel does not count this line either
    else:
        separator = _by_header(text[:_SAMPLE], kind) or _by_habit(text[:_SAMPLE], kind)
    return list(_rows(text, separator)), separator


def unpacked(rows: Sequence[Row], kind: DeckKind | None) -> Sequence[Row]:
    """A spreadsheet that expects another separator puts each whole line in one cell."""
    if any(len(row.filled) > 1 for row in rows):
        return rows
    top = "\n".join(row.filled[0] for row in rows[:TITLE_ROWS])[:_SAMPLE]
    separator = _by_header(top, kind)
    if separator is None:
        return rows
    return [Row(row.number, cut.cells) for row in rows for cut in _rows(row.filled[0], separator)]


def _by_header(text: str, kind: DeckKind | None) -> str | None:
    """A header of several cells shows the separator."""
    scores = {}
    for separator in SEPARATORS:
        header = find_header(list(islice(_rows(text, separator), TITLE_ROWS)), kind)
        if header and len(header.columns) > 1:
            scores[separator] = (header.known, len(header.columns))
    return max(scores, key=scores.__getitem__, default=None)


def _by_habit(text: str, kind: DeckKind | None) -> str:
    lines = list(islice(_rows(text, WHOLE_LINES), _ENOUGH))
    header = find_header(lines, kind)
    if header and header.kind == "characters":
        return WHOLE_LINES
    shares = {mark: _share_cut(text, mark) for mark in SEPARATORS}
    best = "\t" if shares["\t"] > 0.5 else max(shares, key=shares.__getitem__)
    return best if shares[best] else WHOLE_LINES


def _share_cut(text: str, separator: str) -> float:
    """The share of rows that it cuts, or 0 where it looks like mere punctuation."""
    rows = list(islice(_rows(text, separator), _ENOUGH))
    cut = [row for row in rows if len(row.cells) > 1]
    if not cut:
        return 0
    # People put a space after a comma; programs do not.
    by_a_program = re.search(rf"(?<!\d){re.escape(separator)}(?! )", text)
    if separator == "\t" or by_a_program:
        return len(cut) / len(rows)
    after_a_name = sum(not re.search(r": | [-–—] | \(", row.cells[0]) for row in cut)
    return len(cut) / len(rows) if after_a_name > len(rows) / 2 else 0


@cache
def _cell(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    space = rf"[^\S\n{mark}]*+"
    # A line of several cells is the next row: the quote before it was never closed.
    cell = rf'[^\n"{mark}]*+{mark}'
    next_row = rf"{cell}(?! ){cell}" if separator != WHOLE_LINES else "(?!)"
    quoted = rf'"((?:[^"\n]++|""|\n(?!{next_row}))*+)"'
    curled = rf"“([^“”\n{mark}]*+{mark}[^“”\n]*+)”"  # as a phone's keyboard types quotes
    return re.compile(rf"(?:{space}(?:{quoted}|{curled}){space}|([^\n{mark}]*+))([\n{mark}]|\Z)")


def _rows(text: str, separator: str) -> Iterator[Row]:
    number = at = count = 0
    for _ in range(MAX_ROWS):
        blank = _BLANK_LINES.match(text, at)
        assert blank
        number += blank[0].count("\n") + 1
        cells = []
        for found in _cell(separator).finditer(text, blank.end()):
            quoted, curled, bare, end = found.groups("")
            cells.append(bare or curled or quoted.replace('""', '"'))
            count += 1
            if count > _MOST_CELLS:
                raise refusal(Code.TOO_MANY_CARDS, most=MAX_CARDS)
            if end in ("\n", ""):
                break
        at = found.end()
        row = Row(number, tuple(tidy(text) if text else text for text in cells))
        if row.filled:
            yield row
        if at == len(text):
            return
    raise refusal(Code.TOO_MANY_CARDS, most=MAX_CARDS)
