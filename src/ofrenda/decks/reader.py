"""The one way in for a deck, from the lobby and from the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from ofrenda.decks import delimited, lists, workbook
from ofrenda.decks.cards import Entry, Reading, judge, traits_cell
from ofrenda.decks.cells import Row, tidy, unguard
from ofrenda.decks.encoding import decode
from ofrenda.decks.export import export
from ofrenda.decks.header import CHARACTER_COLUMNS, Column, Header, find_header, may_be_header
from ofrenda.decks.limits import MAX_BYTES, MAX_MEGABYTES
from ofrenda.decks.problems import BadDeck, Code, Problem, problem, refusal
from ofrenda.engine import DeckKind, OwnCard


def read_file(data: bytes, kind: DeckKind | None = None) -> Reading:
    """Go by the content, never the file's name. With no kind, guess it. Raises BadDeck."""
    _check_size(data)
    if workbook.is_zip(data):
        return _fitting(_read_workbook(workbook.sheets(data), kind))
    return read_text(decode(data), kind)


def read_text(text: str, kind: DeckKind | None = None) -> Reading:
    _check_size(text)
    rows, separator = delimited.split(text, kind)
    return _fitting(_read_rows(rows, kind, typed=separator == delimited.WHOLE_LINES))


def read_cards(cards: Iterable[OwnCard], kind: DeckKind) -> Reading:
    """Hold cards from an editor or a client to the same rules as a file's. Rows count from 1."""
    entries = (_entry(row, card, kind) for row, card in enumerate(cards, start=1))
    return _fitting(judge(entries, kind))


def _entry(row: int, card: OwnCard, kind: DeckKind) -> Entry:
    if kind == "words":
        return Entry(row, tidy(card.name))
    traits = tidy(traits_cell(card.traits))
    return Entry(row, tidy(card.name), tidy(card.hint), traits, "yes" if card.young else "")


def _check_size(content: bytes | str) -> None:
    if len(content) > MAX_BYTES:
        raise refusal(Code.TOO_BIG, most=MAX_MEGABYTES)


def _fitting(reading: Reading) -> Reading:
    """Never accept a deck whose own export we would refuse."""
    _check_size(export(reading.cards, reading.kind))
    return reading


def _read_workbook(sheets: dict[str, list[Row]], kind: DeckKind | None) -> Reading:
    """Read the first sheet that has the right header, or else the first with anything on it."""
    filled = [name for name, rows in sheets.items() if rows]
    if not filled:
        raise refusal(Code.EMPTY)
    headers = {name: find_header(sheets[name], kind) for name in filled}
    decks = [name for name, header in headers.items() if header and kind in (None, header.kind)]
    chosen, *others = decks or filled
    others += [
        name for name in filled if not headers[name] and _goes_on(headers[chosen], sheets[name])
    ]
    skipped = [problem(0, Code.OTHER_SHEET, text=name, read=chosen) for name in others]
    return _read_rows(sheets[chosen], kind, typed=False, problems=skipped)


def _goes_on(header: Header | None, rows: Sequence[Row]) -> bool:
    """A sheet with no header, but with a deck's shape."""
    return (
        header is not None and len(rows[0].filled) > 1 and len(rows[0].cells) <= len(header.columns)
    )


def _read_rows(
    rows: Sequence[Row], kind: DeckKind | None, *, typed: bool, problems: Sequence[Problem] = ()
) -> Reading:
    rows = delimited.unpacked(rows, kind)
    header = find_header(rows, kind)
    if header is None:
        if rows and may_be_header(rows[0]):
            problems = [
                *problems,
                problem(rows[0].number, Code.MAYBE_HEADER, text=rows[0].filled[0]),
            ]
        return _read_list(rows, kind, typed=typed, problems=problems)
    if kind not in (None, header.kind):
        raise refusal(Code.NOT_WORDS if kind == "words" else Code.NOT_CHARACTERS)
    if not header.names:
        raise BadDeck(problem(header.row.number, Code.NO_NAME_COLUMN))
    start = rows.index(header.row)
    title = rows[0].filled[0].strip("#: ") if start else ""
    body = [row for row in rows[start + 1 :] if not _repeats(header, row)]
    problems = [*problems, *_column_problems(header)]
    if start > 1 and not header.is_sure:
        problems += [problem(r.number, Code.HEADING, text=r.filled[0]) for r in rows[:start]]
    if len(header.row.filled) == 1 and header.kind == "words":
        return judge(lists.words(body), "words", title, problems)
    if typed and body and (lists.is_heading(header.row) or all(map(lists.is_bulleted, body))):
        return _read_list(body, "characters", typed=typed, problems=problems)
    return judge((_under(header, row) for row in body), header.kind, title, problems)


def _read_list(
    rows: Sequence[Row], kind: DeckKind | None, *, typed: bool, problems: Sequence[Problem]
) -> Reading:
    title = rows[0].filled[0].strip("#: ") if rows and lists.is_heading(rows[0]) else ""
    headings = filter(lists.is_heading, dropwhile(lists.is_heading, rows))
    problems = [*problems, *(problem(r.number, Code.HEADING, text=r.filled[0]) for r in headings)]
    rows = lists.without_margin([row for row in rows if not lists.is_heading(row)])
    if (kind or lists.guess_kind(rows)) == "words":
        return judge(lists.words(rows), "words", title, problems)
    entries, doubts = lists.characters(rows, typed=typed)
    return judge(entries, "characters", title, [*problems, *doubts])


def _repeats(header: Header, row: Row) -> bool:
    """Two lists joined end to end keep both headers. But "word" may be a word."""
    return header.kind == "characters" and row.filled == header.row.filled


def _wanted(header: Header) -> tuple[Column, ...]:
    return ("word",) if header.kind == "words" else CHARACTER_COLUMNS


def _under(header: Header, row: Row) -> Entry:
    width = len(header.row.cells)
    cells = (*row.cells, *[""] * width)
    texts = [
        unguard(cells[header.columns.index(column)]) if column in header.columns else ""
        for column in _wanted(header)
    ]
    if texts[0] and header.kind == "characters":
        surnames = (cells[at] for at, column in enumerate(header.columns) if column == "surname")
        texts[0] = " ".join([texts[0], *filter(None, surnames)])
    last = max(at for at, label in enumerate(header.row.cells) if label)
    return Entry(row.number, *texts)._replace(extra=next(filter(None, cells[last + 1 :]), ""))


def _column_problems(header: Header) -> Iterator[Problem]:
    """Other columns are the family's own business, unless one may be ours, misspelt."""
    lacking = not set(_wanted(header)) <= set(header.columns)
    for at, (label, column) in enumerate(zip(header.row.cells, header.columns, strict=True)):
        if column in _wanted(header) and column in header.columns[:at]:
            yield problem(header.row.number, Code.REPEATED_COLUMN, text=label)
        elif label and column is None and lacking:
            yield problem(header.row.number, Code.UNKNOWN_COLUMN, text=label)
