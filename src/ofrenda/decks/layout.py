"""A first guess at which row is the header and which column is which, for a person to correct."""

from collections.abc import Iterator, Sequence

from ofrenda.decks.cells import Row
from ofrenda.decks.choices import CHARACTER_COLUMNS, Column
from ofrenda.decks.labels import flower, meaning
from ofrenda.decks.lists import is_heading, unbulleted
from ofrenda.decks.problems import Code, Problem, problem
from ofrenda.engine import DeckKind

TITLE_ROWS = 12
"""How far down a header is looked for."""


def labels_in(row: Row) -> set[str]:
    return set(filter(None, map(meaning, row.filled)))


def find_header(rows: Sequence[Row], kind: DeckKind | None) -> Row | None:
    top = rows[:TITLE_ROWS]
    fitting = [row for at, row in enumerate(top) if _is_header(row, top[:at], kind)]
    best = max(fitting, key=lambda row: len(labels_in(row)), default=None)
    # A title may pass for a header: "Personajes", and under it "Nombre".
    return top[1] if fitting[:2] == top[:2] != top[:1] and len(top[0].filled) == 1 else best


def _is_header(row: Row, above: Sequence[Row], kind: DeckKind | None) -> bool:
    labels = labels_in(row)
    if kind == "words" and "word" not in labels:  # "name" is a fine forbidden word
        return len(labels) > max(1, len(row.filled) / 2) and not above
    if not above:
        # A lone "Flor" is somebody, and "Familiar" beside a name is a hint.
        return bool(labels - {"young", "subject"}) or meaning(row.filled[0]) == "subject"
    # Further down it must be plain, and under nothing but titles.
    is_plain = labels & {"name", "word"} or len(labels) == len(row.filled) > 1
    widest = max(len(row.filled) - 1, 1)
    titles = (len(r.filled) <= widest and (widest > 1 or not r.filled[0].islower()) for r in above)
    return bool(is_plain) and all(titles)


def first_of_table(rows: Sequence[Row]) -> Row:
    """The header, for one that we did not recognise."""
    return next((row for row in rows[:TITLE_ROWS] if len(row.filled) > 1), rows[0])


def kind_of(header: Row | None, body: Sequence[Row]) -> DeckKind:
    if header:
        return "words" if labels_in(header) & {"name", "word"} == {"word"} else "characters"
    # People write names with capitals, and words without.
    texts = [unbulleted(cell) for row in body if not is_heading(row) for cell in row.filled]
    words = sum(text.islower() and " " not in text for text in texts)
    names = sum(not unbulleted(row.filled[0]).islower() for row in body)
    return "words" if words >= len(texts) / 2 and names <= len(body) / 2 else "characters"


def guess_columns(header: Row | None, body: Sequence[Row], kind: DeckKind) -> list[Column]:
    width = max(len(row.cells) for row in [*body, *filter(None, [header])])
    values = [[cell for row in body if (cell := row.cell(at))] for at in range(width)]
    main: Column = "word" if kind == "words" else "name"
    if header is None or not labels_in(header):
        return _by_position(values, main)
    labels = [meaning(header.cell(at)) for at in range(width)]
    wanted = ("word",) if kind == "words" else (*CHARACTER_COLUMNS, "surname")
    columns: list[Column] = [
        label if label in wanted and (label == "surname" or label not in labels[:at]) else "skip"
        for at, label in enumerate(labels)
    ]
    spare = [at for at, label in enumerate(labels) if label == "subject"]
    spare += [at for at, label in enumerate(labels) if not label and _is_text(values[at])]
    if len(header.filled) == 1:  # a title, such as "Memories"
        spare.append(header.cells.index(header.filled[0]))
    if main not in columns and spare:
        columns[spare[0]] = main
    return columns


def _by_position(values: Sequence[Sequence[str]], main: Column) -> list[Column]:
    """From the first column of text, past any margin, numbers or dates."""
    first = next((at for at, cells in enumerate(values) if _is_text(cells)), 0)
    columns: list[Column] = ["skip"] * first
    if main == "word":
        return columns + [main] * (len(values) - first)
    usual = iter(CHARACTER_COLUMNS)
    for at, cells in enumerate(values[first:]):
        column = "skip" if "young" in columns else next(usual)
        columns.append("young" if at and column != "skip" and _is_flowers(cells) else column)
    return columns


def _is_text(cells: Sequence[str]) -> bool:
    texts = sum(not unbulleted(cell)[:1].isdigit() for cell in cells)
    return texts > len(cells) / 2 and not _is_flowers(cells[1:])


def _is_flowers(cells: Sequence[str]) -> bool:
    return bool(cells) and all(flower(cell) is not None for cell in cells)


def questions_on_header(header: Row, columns: Sequence[Column]) -> Iterator[Problem]:
    """Other columns are the family's own business, unless one may be what a card lacks."""
    lacking = "word" not in columns and not set(CHARACTER_COLUMNS) <= set(columns)
    for label, column in zip(header.cells, columns, strict=False):
        if column in ("name", "word") and meaning(label) != column:
            if meaning(label) != "subject" or len(labels_in(header)) < min(2, len(header.filled)):
                yield problem(header.number, Code.ASSUMED_NAMES, text=label)
        elif column == "skip" and label and meaning(label) != "skip":
            if meaning(label) in columns:
                yield problem(header.number, Code.REPEATED_COLUMN, text=label)
            elif lacking or meaning(label) == "subject":
                yield problem(header.number, Code.UNKNOWN_COLUMN, text=label)


def questions_on_first_row(body: Sequence[Row], columns: Sequence[Column]) -> Iterator[Problem]:
    """Any table's first row may be a header in words of its own, unless it holds a yes or no."""
    first = first_of_table(body)
    is_table = "name" in columns or len({len(row.cells) for row in body}) == 1 < len(body)
    flowers = any(flower(cell) is not None for cell in first.filled[1:])
    if is_table and len(first.filled) > 1 and not flowers:
        yield problem(first.number, Code.MAYBE_HEADER, text=first.filled[0])
