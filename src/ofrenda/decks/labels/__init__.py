"""The words that head a column or mark the flower: one file a language, all read at once."""

import re
import tomllib
from importlib.resources import files

from ofrenda.language import fold

_LONGEST = 60
_NOT_LETTERS = re.compile(r"\(.*?\)|\[.*?\]|[\W_]")
_FILES = [
    tomllib.loads(file.read_text("utf-8"))
    for file in files(__package__).iterdir()
    if file.name.endswith(".toml")
]


def _bare(text: str) -> str:
    return _NOT_LETTERS.sub("", fold(text)).removesuffix("s")


def _meanings(section: str) -> list[tuple[str, str]]:
    return [(word, key) for file in _FILES for key, some in file[section].items() for word in some]


_COLUMNS = {_bare(label): meaning for label, meaning in _meanings("columns")}
_FLOWER = (
    {fold(word): meaning == "yes" for word, meaning in _meanings("flower")}
    | dict.fromkeys([*"x1*✓✔☑✅🌼🌻🌸", "1.0", "1,0"], True)
    | dict.fromkeys([*"0-–—☐❌", "0.0", "0,0", ""], False)
)


def meaning(label: str) -> str | None:
    """`Flor amarilla (sí/no)` means `young`, and `Name of your loved one` means `subject`."""
    if len(label) > _LONGEST:
        return None
    first_word = _COLUMNS.get(_bare(label.partition(" ")[0]))
    return _COLUMNS.get(_bare(label)) or ("subject" if first_word == "name" else None)


def flower(text: str) -> bool | None:
    return _FLOWER.get(fold(text[:_LONGEST]).removesuffix("."))
