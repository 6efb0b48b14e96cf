"""Cut text into rows of cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ofrenda.decks.cells import Row, tidy
from ofrenda.decks.choices import Separator
from ofrenda.decks.layout import TITLE_ROWS, find_header, labels_in
from ofrenda.decks.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS
from ofrenda.decks.problems import Code, refusal
from ofrenda.engine import DeckKind

_MARKS: dict[Separator, str] = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
_NO_MARK = "\x1f"
_LINE_END = re.compile("\r\r\n|\r\n?|[\x85\u2028\u2029]")
# A code fence, or the rule under a table's header, as a chat app writes them.
_MARKDOWN = re.compile(r"^(?:```\w*+|\|?(?: ?:?---++:? ?\|?)++) *+$", re.MULTILINE)
_EXCEL_HINT = re.compile(r'\A"?sep=([\t;,|])"?[;,\t]*\n', re.IGNORECASE)
_SAMPLE_LINES = 50
_TALLEST_ROW = 200
"""In lines. A quote that is open for longer is taken never to close."""


def split(
    text: str, kind: DeckKind | None, chosen: Separator | None
) -> tuple[list[Row], Separator]:
    """The rows that have anything on them, and the separator that cut them."""
    text = _MARKDOWN.sub("", _LINE_END.sub("\n", text))
    hint = _EXCEL_HINT.match(text)
    lines = _EXCEL_HINT.sub("", text).split("\n")  # Excel does not count that line either
    hinted = next((name for name, mark in _MARKS.items() if hint and mark == hint[1]), None)
    top = list(islice(filter(str.strip, lines), _SAMPLE_LINES))
    separator = chosen or hinted or _by_header(top, kind) or _by_habit(top, kind)
    return list(_rows(lines, separator)), separator


def unpacked(rows: list[Row], kind: DeckKind | None) -> list[Row]:
    """A spreadsheet that expects another separator puts each whole line in one cell."""
    if all(len(row.filled) == 1 for row in rows) and (
        separator := _by_header([row.filled[0] for row in rows[:TITLE_ROWS]], kind)
    ):
        return [Row(row.number, cut.cells) for row in rows for cut in _rows(row.filled, separator)]
    return rows


def _by_header(lines: Sequence[str], kind: DeckKind | None) -> Separator | None:
    scores = {}
    for separator in _MARKS:
        rows = list(_rows(lines, separator))
        if (header := find_header(rows, kind)) and len(header.cells) > 1:
            scores[separator] = len(labels_in(header)), len(header.cells)
    return max(scores, key=scores.__getitem__, default=None)


def _by_habit(lines: Sequence[str], kind: DeckKind | None) -> Separator:
    header = find_header(list(_rows(lines, "none")), kind)
    if header and "word" not in labels_in(header):
        return "none"
    shares = {separator: _share_cut(lines, separator) for separator in _MARKS}
    best = "tab" if shares["tab"] > 0.5 else max(shares, key=shares.__getitem__)
    return best if shares[best] else "none"


def _share_cut(lines: Sequence[str], separator: Separator) -> float:
    """The share of rows that it cuts, or 0 where it looks like mere punctuation."""
    rows = list(_rows(lines, separator))
    cut = [row for row in rows if len(row.cells) > 1]
    # People put a space after a comma; programs do not.
    by_a_program = re.search(rf"\t|(?<!\d)[{_MARKS[separator]}](?! )", "\n".join(lines))
    after_a_name = sum(not re.search(r": | [-–—] | \(", row.cells[0]) for row in cut)
    return len(cut) / len(rows) if cut and (by_a_program or after_a_name > len(rows) / 2) else 0


def _rows(lines: Sequence[str], separator: Separator) -> Iterator[Row]:
    mark = _MARKS.get(separator, _NO_MARK)
    at = number = read = 0
    while at < len(lines):
        cells, height = _record(lines, at, mark) if lines[at].strip(" \t;,|") else ([], 1)
        at, number, read = at + height, number + 1, read + bool(cells)
        if read > MAX_ROWS:
            raise refusal(Code.TOO_MANY_CARDS, most=MAX_CARDS)
        if cells and (row := Row(number, tuple(map(tidy, cells[:MAX_COLUMNS])))).filled:
            yield row


def _record(lines: Sequence[str], at: int, mark: str) -> tuple[list[str], int]:
    """The cells of the row that starts on that line, and how many lines it takes."""
    line = lines[at]
    if '"' not in line:  # a phone's keyboard curls them
        line = re.sub(rf"(^|[{mark}] ?)“([^“”]*+)”(?=[{mark}]|$)", _straightened, line)
    following = lines[at + 1 : at + _TALLEST_ROW]
    for first in (line, re.sub(rf'"[ \xa0]++(?=[{mark}]|$)', '"', line)):
        feed = (f"{each}\n" for each in (first, *following))
        reader = csv.reader(feed, delimiter=mark, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            cells = next(reader)
            # Whole rows within a cell mean that its quote was closed by some later row's.
            if not any(re.search(rf"\n[^\n{mark}]*+[{mark}]\S.*[{mark}]", c) for c in cells):
                return cells, reader.line_num
    return line.split(mark), 1  # with its stray quote, for which the card is questioned


def _straightened(found: re.Match[str]) -> str:
    return f'{found[1]}"{found[2]}"' if re.search("[,;|]", found[2]) else found[0]
