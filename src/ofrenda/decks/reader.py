"""The one way in for a deck: a file becomes a table, and the table's columns become cards."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from ofrenda.decks import delimited, layout, lists, workbook
from ofrenda.decks.cards import Entry, Reading, deck_name, judge, traits_cell
from ofrenda.decks.cells import Row, tidy, unguard
from ofrenda.decks.choices import GUESS, Choices, Column
from ofrenda.decks.encoding import decode, refuse_other_formats
from ofrenda.decks.export import export
from ofrenda.decks.limits import MAX_BYTES, MAX_MEGABYTES
from ofrenda.decks.problems import Code, Problem, brief, problem, refusal
from ofrenda.engine import DeckKind, OwnCard

_ROWS_SHOWN = 5


def read_file(data: bytes, kind: DeckKind | None = None, choices: Choices = GUESS) -> Reading:
    """Go by the content, never the file's name. With no kind, guess it. Raises BadDeck."""
    _check_size(data)
    if data.startswith(workbook.ZIP):
        return _read_workbook(workbook.sheets(data), kind, choices)
    refuse_other_formats(data)
    text, encoding = decode(data, choices.encoding)
    return read_text(text, kind, replace(choices, encoding=encoding))


def read_text(text: str, kind: DeckKind | None = None, choices: Choices = GUESS) -> Reading:
    refuse_other_formats(text.encode())
    rows, separator = delimited.split(text, kind, choices.separator)
    if not choices.separator:
        rows = lists.one_to_a_row(delimited.unpacked(rows, kind))
    return _read_table(rows, kind, replace(choices, separator=separator, sheet=None))


def read_cards(cards: Iterable[OwnCard], kind: DeckKind) -> Reading:
    """Hold cards from an editor or a client to the same rules as a file's. Rows count from 1."""
    entries = (_of_card(row, card, kind) for row, card in enumerate(cards, start=1))
    return _fitting(judge(entries, kind))


def _of_card(row: int, card: OwnCard, kind: DeckKind) -> Entry:
    card = OwnCard(card.name) if kind == "words" else card
    traits = tidy(traits_cell(card.traits))
    return Entry(row, tidy(card.name), tidy(card.hint), traits, "yes" if card.young else "")


def _check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise refusal(Code.TOO_BIG, most=MAX_MEGABYTES)


def _fitting(reading: Reading) -> Reading:
    """Never accept a deck whose own export we would refuse."""
    _check_size(export(reading.cards, reading.kind))
    return reading


def _read_workbook(
    sheets: dict[str, list[Row]], kind: DeckKind | None, choices: Choices
) -> Reading:
    """The first sheet that has the right header, or else the first with anything on it."""
    if not sheets:
        raise refusal(Code.EMPTY)
    if choices.sheet and choices.sheet not in sheets:
        raise refusal(Code.NO_SUCH_SHEET, text=choices.sheet, sheets=", ".join(sheets))
    headers = {name: layout.find_header(rows, kind) for name, rows in sheets.items()}
    decks = [name for name, h in headers.items() if h and kind in (None, layout.kind_of(h, []))]
    decks += [name for name, row in headers.items() if not row and len(sheets[name]) > 1]
    chosen, *others = [choices.sheet] if choices.sheet else decks or list(sheets)
    skipped = [problem(0, Code.OTHER_SHEET, text=name, read=chosen) for name in others]
    choices = replace(choices, sheet=chosen, separator=None, encoding=None)
    reading = _read_table(delimited.unpacked(sheets[chosen], kind), kind, choices)
    return replace(reading, sheets=tuple(sheets), problems=(*skipped, *reading.problems))


def _read_table(rows: list[Row], kind: DeckKind | None, choices: Choices) -> Reading:
    if not kind and choices.columns:
        kind = "words" if "word" in choices.columns else "characters"
    header = None if choices.header is False else layout.find_header(rows, kind)
    if choices.header and rows and not header:
        header = layout.first_of_table(rows)
    titles = rows[: rows.index(header)] if header else list(takewhile(lists.is_heading, rows))
    table = rows[len(titles) :]
    body = table[1:] if header else table
    if not body:
        raise refusal(Code.EMPTY)
    kind = kind or layout.kind_of(header, body)
    columns = list(choices.columns or layout.guess_columns(header, body, kind))
    _check_columns(columns, kind, None if choices.columns else header)

    is_list = not header or lists.is_heading(header) or all(map(lists.is_bulleted, body))
    headings = {row for row in body if is_list and lists.is_heading(row)}
    if header and len(titles) > 1 and len(layout.labels_in(header)) < 2:
        headings.update(titles)
    # Two lists joined end to end keep both headers. But "word" may be a word.
    repeat = header.filled if header and kind == "characters" else None
    body = [row for row in body if row not in headings and row.filled != repeat]
    problems = [problem(row.number, Code.HEADING, text=row.filled[0]) for row in headings]
    if body:
        problems += _questions(header, body, columns, choices)
    reading = judge(_entries(body, columns, is_list=is_list), kind, problems)

    columns += ["skip"] * (max(len(row.cells) for row in table) - len(columns))
    return replace(
        _fitting(reading),
        title=deck_name(titles[0].filled[0].strip("#: ")) if titles else "",
        choices=replace(choices, header=bool(header), columns=tuple(columns)),
        table=tuple(tuple(map(brief, row.cells)) for row in table[:_ROWS_SHOWN]),
    )


def _check_columns(columns: Sequence[Column], kind: DeckKind, header: Row | None) -> None:
    main, other = ("word", "name") if kind == "words" else ("name", "word")
    if header and layout.labels_in(header) & {main, other} == {other}:
        raise refusal(Code.NOT_WORDS if kind == "words" else Code.NOT_CHARACTERS)
    if main not in columns:
        raise refusal(Code.NO_NAME_COLUMN, column=main)


def _questions(
    header: Row | None, body: Sequence[Row], columns: Sequence[Column], choices: Choices
) -> Iterator[Problem]:
    """What was guessed, and may be wrong. Nobody is asked about what they chose."""
    if header and not choices.columns:
        yield from layout.questions_on_header(header, columns)
    if not header and choices.header is None:
        yield from layout.questions_on_first_row(body, columns)
        yield from lists.questions_on_titles(body)
    if not choices.columns:
        used = [at for at, it in enumerate(columns) if it != "skip" or (header and header.cell(at))]
        for row in body:
            if extra := next(filter(None, row.cells[max(used) + 1 :]), ""):
                yield problem(row.number, Code.EXTRA_CELL, text=extra)


def _entries(body: Sequence[Row], columns: Sequence[Column], *, is_list: bool) -> Iterator[Entry]:
    lines = is_list and all(len(row.filled) == 1 for row in body)
    for row in body:
        cells: dict[Column, list[str]] = {column: [] for column in columns}
        for column, cell in zip(columns, row.cells, strict=False):
            if cell:
                listed = is_list and column in ("name", "word")
                cells[column].append(lists.unbulleted(cell) if listed else unguard(cell))
        if "name" not in cells:
            yield from (Entry(row.number, word) for word in lists.words(",".join(cells["word"])))
            continue
        name = " ".join(cells["name"] and cells["name"] + cells.get("surname", []))
        hint, traits, young = (cells.get(column, []) for column in ("hint", "traits", "young"))
        if lines:
            yield Entry(row.number, *lists.name_and_hint(name))
        else:
            yield Entry(row.number, name, " · ".join(hint), ", ".join(traits), " ".join(young[:1]))
