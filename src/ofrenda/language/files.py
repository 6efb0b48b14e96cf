"""Reading the data that comes with the package."""

import gzip
from bisect import bisect_left
from importlib.resources import files
from importlib.resources.abc import Traversable

from ofrenda.locales import LanguageCode

_PAGE = 1024


def data_file(code: LanguageCode, name: str) -> Traversable:
    return files("ofrenda.language") / "data" / code / name


def read_list(file: Traversable) -> dict[str, list[str]]:
    """Lines of `heading: word word…`. A heading may come again, and `#` starts a comment."""
    lists: dict[str, list[str]] = {}
    for line in file.read_text("utf-8").splitlines():
        heading, _, words = line.partition("#")[0].partition(":")
        if heading.strip():
            lists.setdefault(heading.strip(), []).extend(words.split())
    return lists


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
