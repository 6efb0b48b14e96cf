"""How a file is to be read. The reader guesses whatever nobody has chosen."""

from typing import Literal, TypeAlias

from ofrenda.engine import Record

Column: TypeAlias = Literal["name", "surname", "hint", "traits", "young", "word", "skip"]
Separator: TypeAlias = Literal["tab", "semicolon", "comma", "bar", "none"]
Encoding: TypeAlias = Literal["cp1252", "mac-roman", "cp850"]
"""Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". Unicode needs no choosing."""

CHARACTER_COLUMNS: tuple[Column, ...] = ("name", "hint", "traits", "young")


class Choices(Record, frozen=True):
    header: bool | None = None
    """Whether the table's first row names its columns."""
    columns: tuple[Column, ...] | None = None
    separator: Separator | None = None
    encoding: Encoding | None = None
    sheet: str | None = None


GUESS = Choices()
