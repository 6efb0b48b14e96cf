"""The sheets of an XLSX file, as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing

from ofrenda.decks.cells import Row, tidy
from ofrenda.decks.limits import MAX_BYTES, MAX_CARDS, MAX_COLUMNS, MAX_MEGABYTES, MAX_ROWS
from ofrenda.decks.problems import BadDeck, Code, refusal

ZIP = b"PK\x03\x04"
_LAST_ROW = 1_048_576
_MOST_SHEETS = 16
_OTHER_FORMATS = {
    "content.xml": "OpenDocument",
    "word/document.xml": "Word",
    "Index/Document.iwa": "Numbers and Pages",
    "xl/workbook.bin": "XLSB",
}
# "Strict Open XML" is the same workbook under other namespaces, which openpyxl does not know.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"

# About styles and drawings that it would lose in saving. We never save.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that have anything on them, by name and in order."""
    import openpyxl  # a quarter of a second, which `serve` and CSV files need not pay

    try:
        file = _unzipped(data)
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        with closing(book):
            found = {}
            for sheet in book.worksheets[:_MOST_SHEETS]:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # many programs state the wrong size
                    cells = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                    found[tidy(sheet.title)] = _rows(cells)
            return {name: rows for name, rows in found.items() if rows}
    except BadDeck:
        raise
    except Exception as error:  # a damaged workbook can make openpyxl raise anything
        raise refusal(Code.UNREADABLE) from error


def _unzipped(data: bytes) -> io.BytesIO:
    """The same archive without compression, so that no false size can deceive a later reader."""
    plain, room = io.BytesIO(), MAX_BYTES
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(plain, "w") as copy:
        for part in packed.infolist():
            if part.filename in _OTHER_FORMATS:
                raise refusal(Code.OTHER_FORMAT, format=_OTHER_FORMATS[part.filename])
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refusal(Code.UNREADABLE)  # zipfile inflates the others without a bound
            with packed.open(part) as stream:
                content = stream.read(room + 1)
            room -= len(content)
            if room < 0:
                raise refusal(Code.TOO_BIG, most=MAX_MEGABYTES)
            if b"<!DOCTYPE" in content.replace(b"\x00", b""):
                raise refusal(Code.UNREADABLE)  # no workbook has one, and entities need one
            copy.writestr(part.filename, _STRICT.sub(_USUAL, content))
    return plain


def _rows(lines: Iterable[tuple[object, ...]]) -> list[Row]:
    rows: list[Row] = []
    blank = None
    for number, values in enumerate(lines, start=1):
        if number > _LAST_ROW:
            raise refusal(Code.UNREADABLE)
        if values is blank:  # openpyxl fills a gap with one tuple, over and over
            continue
        cells = list(map(_text, values))
        while cells and not cells[-1]:
            cells.pop()
        row = Row(number, tuple(cells))
        if not row.filled:
            blank = values
        elif len(rows) < MAX_ROWS:
            rows.append(row)
        else:
            raise refusal(Code.TOO_MANY_CARDS, most=MAX_CARDS)
    return rows


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
        case str():
            return tidy(value.replace("_x000D_", " "))  # Excel's carriage return
    return str(value)
