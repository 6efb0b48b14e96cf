"""The words in a line of chat, seen through cheap disguises: y.e.s, yesss, y3s, look-alikes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice, product
from typing import NamedTuple

from .dictionary import LONGEST_WORD, Dictionary
from .look_alikes import LOOK_ALIKES
from .text import fold

_MOST_SPELLINGS = 32

_BLANKS = "\u115f\u1160\u3164\uffa0"  # filed as letters, but they print nothing
_BOXED = re.compile(r"(?:SQUARED LATIN CAPITAL|CIRCLED LATIN CAPITAL|INDICATOR SYMBOL) LETTER (.)$")
_LEET = {"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "8": "b", "9": "g"}
_LEET |= {"@": "a", "$": "s", "!": "i", "|": "il"}

_PIECE = re.compile(r"[^\W_]+(?:(?<=n)'t\b|'(?:s|m|d|ll|re|ve)\b)?")
_CHUNK = re.compile(r"(?:[^\W_]|[@$])(?:\S*(?:[^\W_]|[@$]))?")
_SPELLED = re.compile(
    r"(?<![^\W_])(?<!\w')[^\W_](?!'[smd]\b)"  # a lone letter, but neither half of I'm
    r"(?:[\W_]{1,3}[^\W_](?![^\W_]|'\w\w|'[md]\b))+"  # and more of them
)
_REPEATED = re.compile(r"(..+?)\1+")
_NEGATED = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"}


class Token(NamedTuple):
    start: int
    end: int
    spellings: tuple[str, ...]  # what it may stand for, as written first


def tokens(dictionary: Dictionary, text: str) -> list[Token]:
    """In order. They may overlap: "yes-man" gives yes and man as well as itself."""
    plain, places = unmask(text)
    found = []
    for start, end, letters in sorted(set(_candidates(dictionary, plain))):
        if len(letters) > LONGEST_WORD:
            letters = re.sub(r"(.)\1\1+", r"\1\1\1", letters)
        written = text[places[start] : places[end]]
        # Accents tell "está" from "esta", so keep them when they are the only difference.
        first = written.lower() if fold(written) == letters else letters
        found.append(Token(places[start], places[end], (first, *_meanings(dictionary, letters))))
    return found


def unmask(text: str) -> tuple[str, Sequence[int]]:
    """Folded text in our own alphabet, and where each letter (and the end) lay in the original."""
    if text.isascii() and text.isprintable():
        return text.lower(), range(len(text) + 1)
    letters: list[str] = []
    places: list[int] = []
    for place, character in enumerate(text):
        if character == "\u0303" and letters[-1:] == ["n"]:
            letters[-1] = "ñ"
        for letter in _plain(character):
            letters.append(letter)
            places.append(place)
    return "".join(letters), [*places, len(text)]


@lru_cache(2048)
def _plain(character: str) -> str:
    if character.isspace():
        return " "
    if character in _BLANKS or unicodedata.category(character) == "Cc":
        return ""
    if boxed := _BOXED.search(unicodedata.name(character, "")):
        return boxed[1].lower()
    if character in LOOK_ALIKES:
        return LOOK_ALIKES[character]
    return "".join(LOOK_ALIKES.get(letter, letter) for letter in fold(character))


def _candidates(dictionary: Dictionary, plain: str) -> Iterator[tuple[int, int, str]]:
    taken: set[int] = set()
    for run in _SPELLED.finditer(plain):
        for start, end, letters in _spelled_out(dictionary, run):
            taken.update(range(start, end) if len(letters) > 1 else ())
            yield start, end, letters
    for chunk in _CHUNK.finditer(plain):
        pieces = list(_PIECE.finditer(plain, *chunk.span()))
        if [chunk[0]] != [piece[0] for piece in pieces] and len(chunk[0]) <= 2 * LONGEST_WORD:
            are_words = all(len(p[0]) > 1 and dictionary.knows(p[0]) for p in pieces)
            wholes = [] if are_words and "," in chunk[0] else _rejoined(dictionary, chunk[0])
            yield from ((*chunk.span(), whole) for whole in wholes)
            # The "no" of "no.th.ing" is inside another word.
            if not are_words and any(len(w) > 3 and dictionary.knows(w) for w in wholes):
                taken.update(range(*chunk.span()))
        yield from ((*piece.span(), piece[0]) for piece in pieces if piece.start() not in taken)


def _spelled_out(dictionary: Dictionary, run: re.Match[str]) -> Iterator[tuple[int, int, str]]:
    """Letter by letter, perhaps next to a real word of one letter: "a d o g"."""
    small_words = dictionary.spelling.one_letter_words
    marks = [(run.start() + at, c) for at, c in enumerate(run[0]) if c.isalnum()]
    if all(c in small_words or c.isdigit() for _, c in marks) and " " in run[0]:
        return
    choices = [marks]
    if marks[0][1] in small_words and run[0][1] == " ":
        choices.append(marks[1:])
    if marks[-1][1] in small_words and run[0][-2] == " ":
        choices += [choice[:-1] for choice in choices]
    spelled = [(c[0][0], c[-1][0] + 1, "".join(letter for _, letter in c)) for c in choices if c]
    known = [found for found in spelled if len(found[2]) > 1 and dictionary.knows(found[2])]
    yield from known[:1] or spelled


def _rejoined(dictionary: Dictionary, chunk: str) -> list[str]:
    """Symbols inside a word either stand for letters (ye$) or just get in the way (ye.s)."""
    as_letters = "".join(c for c in chunk if c.isalnum() or c in _LEET)
    known = [word for word in _without_leet(dictionary, as_letters) if dictionary.knows(word)]
    return known or [as_letters, "".join(filter(str.isalnum, chunk))]


def _meanings(dictionary: Dictionary, letters: str) -> list[str]:
    """What else these letters may stand for. A real word stands for itself: good is not god."""
    if "'" in letters:
        stem = letters[:-3] if letters.endswith("n't") else letters.partition("'")[0]
        return [_NEGATED.get(letters, stem)]
    if len(letters) > LONGEST_WORD or dictionary.knows(letters):
        return []
    read = _without_leet(dictionary, letters)
    if known := [word for word in read if dictionary.knows(word)]:
        return known
    found = [short for word in read for short in _unstretched(word)]
    if read and (bare := letters.strip("0123456789")) != letters and len(bare) > 1:
        found.append(bare)
    if repeated := _REPEATED.fullmatch(letters):
        found.append(repeated[1])
    return [word for word in dict.fromkeys(found) if word != letters][:_MOST_SPELLINGS]


def _without_leet(dictionary: Dictionary, letters: str) -> list[str]:
    if re.fullmatch(rf"[\d\W]+(?:{dictionary.spelling.figure_endings})?", letters):
        return []
    return _choices([_LEET.get(letter, letter) for letter in letters])


def _unstretched(word: str) -> list[str]:
    runs = ((letter, len(list(run))) for letter, run in groupby(word))
    return _choices([(letter, letter * 2)[:length] for letter, length in runs])


def _choices(options: Sequence[Sequence[str]]) -> list[str]:
    return ["".join(choice) for choice in islice(product(*options), _MOST_SPELLINGS)]
