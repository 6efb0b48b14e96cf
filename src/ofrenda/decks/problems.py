"""What can be wrong with a deck. The lobby translates the codes; the terminal gets English."""

from enum import StrEnum, auto

from ofrenda.engine import Record

_QUOTED = 40


class Code(StrEnum):
    # The whole file is refused.
    TOO_BIG = auto()
    TOO_MANY_CARDS = auto()
    EMPTY = auto()
    UNREADABLE = auto()
    OTHER_FORMAT = auto()
    NOT_CHARACTERS = auto()
    NOT_WORDS = auto()
    NO_NAME_COLUMN = auto()
    NO_SUCH_SHEET = auto()
    # The row is left out.
    NO_NAME = auto()
    NAME_TOO_LONG = auto()
    NOT_A_WORD = auto()
    REPEATED = auto()
    CELL_ERROR = auto()
    HEADING = auto()
    # The card is kept, but someone should look at it.
    HINT_TOO_LONG = auto()
    TRAIT_TOO_LONG = auto()
    TOO_MANY_TRAITS = auto()
    UNCLEAR_FLOWER = auto()
    EXTRA_CELL = auto()
    OPEN_QUOTE = auto()
    LOST_LETTER = auto()
    UNCLEAR_SEPARATOR = auto()
    MAYBE_TITLE = auto()
    MAYBE_HEADER = auto()
    ASSUMED_NAMES = auto()
    UNKNOWN_COLUMN = auto()
    REPEATED_COLUMN = auto()
    OTHER_SHEET = auto()


_ENGLISH = {
    Code.TOO_BIG: "a deck may take {most} MB at most, also once unzipped",
    Code.TOO_MANY_CARDS: "a deck may hold {most:,} cards at most",
    Code.EMPTY: "there are no cards in it",
    Code.UNREADABLE: "it is damaged, or is not a CSV, TSV, XLSX or plain text file",
    Code.OTHER_FORMAT: "{format} files cannot be read; save it as CSV, XLSX or plain text",
    Code.NOT_CHARACTERS: "its header says that it holds words, and this game needs characters",
    Code.NOT_WORDS: "its header says that it holds characters, and this game needs words",
    Code.NO_NAME_COLUMN: "no column holds the {column}s; say which with --columns skip,{column}",
    Code.NO_SUCH_SHEET: 'it has no sheet "{text}" with anything on it, only {sheets}',
    Code.NO_NAME: "the row has no name, so it is left out",
    Code.NAME_TOO_LONG: '"{text}" is too long ({most} characters at most), so it is left out',
    Code.NOT_A_WORD: '"{text}" is not a word or phrase of letters, so it is left out',
    Code.REPEATED: '"{text}" repeats row {first}, so it is left out',
    Code.CELL_ERROR: "the spreadsheet has the error {text} for a name, so the row is left out",
    Code.HEADING: '"{text}" was taken for a heading or a total, so it is left out',
    Code.HINT_TOO_LONG: "the hint is too long ({most} characters at most); the card has its start",
    Code.TRAIT_TOO_LONG: 'the trait "{text}" is too long ({most} characters at most)',
    Code.TOO_MANY_TRAITS: "there are too many traits; the card keeps the first {most}",
    Code.UNCLEAR_FLOWER: 'young must be yes or no, not "{text}"; the card has no flower',
    Code.EXTRA_CELL: '"{text}" is in no column; put quotes around a cell that holds a separator',
    Code.OPEN_QUOTE: 'a quote opens in "{text}" and never closes; check this row\'s cells',
    Code.LOST_LETTER: 'a letter of "{text}" was lost in saving; save the file as UTF-8',
    Code.UNCLEAR_SEPARATOR: '"{text}" was read as one name; for a hint, write Name: hint',
    Code.MAYBE_TITLE: '"{text}" was read as a card; if it is a title, end it with a colon',
    Code.MAYBE_HEADER: '"{text}" was read as a card; if the row is a header, add --header',
    Code.ASSUMED_NAMES: 'the row was taken for a header, and "{text}" for the names; see --columns',
    Code.UNKNOWN_COLUMN: 'the column "{text}" is not read; --columns can make it the hint',
    Code.REPEATED_COLUMN: 'the column "{text}" repeats an earlier one; --columns can read it',
    Code.OTHER_SHEET: 'only the sheet "{read}" is read; "{text}" also holds cards; see --sheet',
}


class Problem(Record, frozen=True):
    row: int
    """From 1, as a spreadsheet numbers it. 0 is the file as a whole."""
    code: Code
    details: dict[str, str | int]

    @property
    def message(self) -> str:
        return _ENGLISH[self.code].format(**self.details)

    @property
    def loses(self) -> bool:
        """Whether a card that was handed to `read_cards` lost something that was written."""
        return self.code not in (Code.OPEN_QUOTE, Code.LOST_LETTER, Code.UNCLEAR_SEPARATOR)

    def __str__(self) -> str:
        return f"row {self.row}: {self.message}" if self.row else self.message


def problem(row: int, code: Code, **details: str | int) -> Problem:
    return Problem(
        row,
        code,
        {key: brief(value) if isinstance(value, str) else value for key, value in details.items()},
    )


class BadDeck(Exception):
    """Nothing can be taken from this file."""

    def __init__(self, cause: Problem) -> None:
        super().__init__(cause)
        self.problem = cause


def refusal(code: Code, **details: str | int) -> BadDeck:
    return BadDeck(problem(0, code, **details))


def brief(text: str, most: int = _QUOTED) -> str:
    return f"{text[: most - 1]}…" if len(text) > most else text
