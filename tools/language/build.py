"""Rebuild the referee's tables: `python -m tools.language.build NLTK_DATA` (docs/language.md)."""

import argparse
import gzip
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ofrenda.language import Certainty, fold
from ofrenda.language.entries import Entry, Form, Reading

from .english import english
from .families import Families
from .meanings import Meanings
from .proper import ProperNames
from .rhymes import rhymes, usual_rhymes
from .sources import Sources, own_list
from .spanish import spanish
from .themes import Themes
from .vocabulary import Vocabulary
from .wordnet import WordNet

DATA = Path(__file__).parents[2] / "src" / "ofrenda" / "language" / "data"
_DROPPED_ACCENT = 2.5  # in log frequency: a word may be twelve times commoner without its accent


def entries(
    words: Vocabulary, families: Families, themes: Themes, names: ProperNames
) -> Iterator[Entry]:
    grades = names.grades(words)
    themes_of = themes.of_words(words, families.diminutives)
    sounds = rhymes() if words.code == "en" else {}
    written = _spellings(words, names, grades)
    rows = {s: _grade(s, words, written, grades) for s in {*words.readings, *written.values()}}
    # Typed without accents, a word is judged as a name by its first row.
    for spelling in sorted(rows, key=lambda s: (not rows[s], -words.frequency(s), s)):
        key, grade = fold(spelling), rows[spelling]
        # "John" is in the dictionary as a lavatory, but nobody means that.
        readings = [] if grade is Certainty.CERTAIN else words.readings.get(spelling, [])
        readings.sort(key=lambda r: (r.form is Form.HOMOGRAPH, -words.commonness(r.lemma), r))
        found = set(themes_of.get(spelling, ()))
        is_proper = not readings or words.frequency.capitalised(spelling) > 0
        is_the_name = key in grades and spelling in (key, written.get(key, spelling))
        if is_the_name and is_proper and names.is_place(key, grade):
            found = found - {"other"} | {"place"}
        if not readings and grade and key in names.things_too:
            readings = [Reading(Form.BASE, spelling)]  # an Oscar is a word as well
        roots = families.roots(spelling)
        ends = sounds.get(key, ())
        yield Entry(
            spelling, tuple(readings), tuple(roots), tuple(sorted(found)), grade, tuple(ends)
        )


def _spellings(
    words: Vocabulary, names: ProperNames, grades: dict[str, Certainty]
) -> dict[str, str]:
    """How each proper name is accented, unless it is only a common word with a capital."""
    seen: dict[str, dict[str, float]] = defaultdict(dict)
    for spelling, frequency in words.frequency.table.items():
        if spelling.istitle() and (key := fold(spelling)) in grades:
            seen[key][spelling.lower()] = frequency
    listed = {fold(w): w for ws in own_list(words.code, "names").values() for w in ws}
    common = {fold(word) for word in words.readings}
    written = {}
    for key, grade in grades.items():
        usual = sorted(seen[key], key=lambda s: (seen[key][s], s), reverse=True)
        if key not in common:
            written[key] = usual[0] if usual else listed.get(key, key)
        elif grade and listed.get(key, key) != key:
            written[key] = listed[key]
        elif usual and (grade or names.is_known_place(key)):
            # Writers drop accents, so "Eden" is Edén. But "Asia" is far too common to be asía.
            least = seen[key][usual[0]] - _DROPPED_ACCENT
            spelling = next((s for s in usual if s != key and seen[key][s] > least), key)
            if spelling in words.readings or words.frequency.capitalised(spelling) > 0:
                written[key] = spelling
    return written


def _grade(
    spelling: str, words: Vocabulary, written: dict[str, str], grades: dict[str, Certainty]
) -> Certainty:
    """The verb "tomas" may be Tomás without his accent, but "luchó" is never Lucho."""
    key = fold(spelling)
    grade = grades.get(key, Certainty.NO)
    if spelling == written.get(key, spelling):
        return grade
    is_misspelt = spelling == key or words.frequency(spelling.title()) > words.frequency(spelling)
    return min(grade, Certainty.DOUBTFUL) if is_misspelt else Certainty.NO


def write(code: str, table: Iterator[Entry]) -> None:
    ordered = sorted(table, key=lambda entry: fold(entry.spelling).encode())
    write_rows(f"{code}/words.tsv.gz", [entry.to_row() for entry in ordered])
    if usual := usual_rhymes(entry for entry in ordered if entry.readings):
        write_rows(f"{code}/endings.tsv.gz", [f"{end}\t{usual[end]}" for end in sorted(usual)])


def write_rows(name: str, rows: list[str]) -> None:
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
