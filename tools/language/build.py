"""Rebuild the referee's tables: `python -m tools.language.build NLTK_DATA` (docs/language.md)."""

import argparse
import gzip
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ofrenda.language import Certainty, fold
from ofrenda.language.entries import Entry, Form

from .english import english
from .families import Families
from .meanings import Meanings
from .proper import ProperNames
from .rhymes import rhymes, usual_rhymes
from .sources import Sources
from .spanish import spanish
from .themes import Themes
from .vocabulary import Vocabulary
from .wordnet import WordNet

DATA = Path(__file__).parents[2] / "src" / "ofrenda" / "language" / "data"


def entries(
    words: Vocabulary, families: Families, themes: Themes, names: ProperNames
) -> Iterator[Entry]:
    grades = names.grades(words)
    themes_of = themes.of_words(words, families.diminutives)
    sounds = rhymes() if words.code == "en" else {}
    for spelling in sorted(_spellings(words, grades), key=lambda s: (-words.frequency(s), s)):
        key = fold(spelling)
        grade = grades.get(key, Certainty.NO)
        # "John" is in the dictionary as a lavatory, but nobody means that.
        readings = [] if grade is Certainty.CERTAIN else words.readings.get(spelling, [])
        readings.sort(key=lambda r: (r.form is Form.HOMOGRAPH, -words.commonness(r.lemma), r))
        found = set(themes_of.get(spelling, ()))
        is_proper = not readings or words.frequency.capitalised(spelling) > 0
        if key in grades and is_proper and names.is_place(key, grade):
            found = found - {"other"} | {"place"}
        roots = families.roots(spelling)
        ends = sounds.get(key, ())
        yield Entry(
            spelling, tuple(readings), tuple(roots), tuple(sorted(found)), grade, tuple(ends)
        )


def _spellings(words: Vocabulary, names: dict[str, Certainty]) -> set[str]:
    """Every word, and every proper name as it is most often accented."""
    accented = defaultdict(list)
    for spelling, frequency in words.frequency.table.items():
        if spelling.istitle() and (key := fold(spelling)) in names:
            accented[key].append((frequency, spelling.lower()))
    common = {fold(word) for word in words.readings}
    proper = {max(accented[key], default=(0, key))[1] for key in names if key not in common}
    return {*words.readings, *proper}


def write(code: str, table: Iterator[Entry]) -> None:
    ordered = sorted(table, key=lambda entry: fold(entry.spelling).encode())
    _write_rows(f"{code}/words.tsv.gz", [entry.to_row() for entry in ordered])
    if usual := usual_rhymes(entry for entry in ordered if entry.readings):
        _write_rows(f"{code}/endings.tsv.gz", [f"{end}\t{usual[end]}" for end in sorted(usual)])


def _write_rows(name: str, rows: list[str]) -> None:
    packed = gzip.compress("".join(row + "\n" for row in rows).encode(), mtime=0)
    (DATA / name).write_bytes(packed)
    print(f"{name}: {len(rows):,} rows, {len(packed) / 1e6:.2f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the referee's tables.")
    parser.add_argument("nltk_data", type=Path, help="the folder that holds corpora/")
    parser.add_argument("--dictionaries", type=Path, default=Path("/usr/share/dict"))
    args = parser.parse_args()
    sources = Sources(args.nltk_data / "corpora", args.dictionaries)
    wordnet = WordNet(sources.corpora / "wordnet")
    english_words = english(sources, wordnet)
    meanings = Meanings(wordnet, english_words)
    themes, names = Themes(wordnet), ProperNames(sources, wordnet)
    for words in (english_words, spanish(sources, wordnet, english_words)):
        families = Families(words, meanings, wordnet, names.places)
        write(words.code, entries(words, families, themes, names))


if __name__ == "__main__":
    main()
