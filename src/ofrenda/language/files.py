"""Reading the data that comes with the package."""

import gzip
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from ofrenda.locales import LanguageCode

DATA = files("ofrenda.language") / "data"
NOTHING = "(?!)"
"""The pattern that never matches."""

_PAGE = 1024


def data_file(code: LanguageCode, name: str) -> Traversable:
    return DATA / code / name


def read_text(code: LanguageCode, name: str) -> str:
    """An optional file: empty if the language has none."""
    file = data_file(code, name)
    return file.read_text("utf-8") if file.is_file() else ""


def read_list(code: LanguageCode, name: str) -> dict[str, list[str]]:
    return parse_list(read_text(code, name))


@cache
def grammar(code: LanguageCode) -> dict[str, set[str]]:
    lists = read_list(code, "grammar.txt")
    return defaultdict(set, {heading: set(words) for heading, words in lists.items()})


def parse_list(text: str) -> dict[str, list[str]]:
    """Lines of `heading: word word…`. A heading may come again or never. `#` starts a comment."""
    lists = defaultdict(list)
    for line in text.splitlines():
        heading, _, words = line.partition("#")[0].partition(":")
        if heading.strip():
            lists[heading.strip()].extend(words.split())
    return lists


def any_of(patterns: Iterable[str], within: str = "{}") -> re.Pattern[str]:
    """One pattern from a list's, in which `_` stands for a space."""
    return re.compile(within.format(f"(?:{'|'.join(patterns) or NOTHING})".replace("_", " ")))


class SortedTable:
    """Tab-separated rows sorted by their first field, searched where they lie.

    As Python objects, the same rows would take twenty times the memory and a second to build.
    """

    def __init__(self, file: Traversable) -> None:
        self._text = text = b"\n" + gzip.decompress(file.read_bytes())
        starts = {text.rfind(b"\n", 0, at) for at in range(1, len(text), _PAGE)}
        self._pages = [*sorted(starts), len(text)]
        self._keys = [text[at + 1 : text.index(b"\t", at)] for at in self._pages[:-1]]

    def rows(self, key: str) -> list[list[str]]:
        wanted = key.encode(errors="replace")
        page = bisect_left(self._keys, wanted)
        mark = b"\n" + wanted + b"\t"
        at = self._text.find(mark, self._pages[max(page - 1, 0)], self._pages[page] + len(mark))
        found = []
        while at >= 0 and self._text.startswith(mark, at):
            end = self._text.index(b"\n", at + 1)
            found.append(self._text[at + 1 : end].decode().split("\t"))
            at = end
        return found
