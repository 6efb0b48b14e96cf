"""Judgements on text. They need nothing secret, so bots use them too."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from zlib import crc32

from ofrenda import language
from ofrenda.engine import IllegalMove
from ofrenda.games.no_hablan import words
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.pieces import House, Quote, Span, Stroke, Word
from ofrenda.locales import LanguageCode

LONGEST_LINE = 200
LONGEST_WORD = 20
MOST_STROKES = 24
MOST_POINTS = 240
_QUOTED_WORDS = 3
"""On each side of a slip."""
_FIGURE = re.compile(r"\b\d+(?=(?:[ap]m)?\b)", re.IGNORECASE)
_EMOJI_LETTER = re.compile(".[\ufe0f\u20e3]")


def slips(word: Word, text: str, house: House) -> tuple[Span, ...]:
    """Where a written line breaks this card's rule, whoever wrote it."""
    return _remembered(word.card, words.forms(word.card.word, house), text, house.language)


def heard_slips(word: Word, phrase: str, house: House) -> tuple[Span, ...]:
    """The same for speech, which must not linger in our cache."""
    return _find(word.card, words.forms(word.card.word, house), phrase, house.language)


def _find(card: Card, forms: tuple[str, ...], text: str, code: LanguageCode) -> tuple[Span, ...]:
    tongue = language.load(code)
    if card.kind is Kind.TRIBE_CHIEF:
        return tongue.conjugated(text)
    spans = [span for form in forms for span in tongue.find(form, text)]
    if card.word == words.NUMBERS:
        spans += [figure.span() for figure in _FIGURE.finditer(text)]
    return tuple(spans)


# Bots weigh the same few hundred lines against the same words all evening.
_remembered = lru_cache(16_384)(_find)


def marked(text: str, spans: Iterable[Span]) -> Quote:
    marks: list[Span] = []
    for start, end in sorted(spans):
        if marks and start < marks[-1][1]:
            marks[-1] = (marks[-1][0], max(end, marks[-1][1]))
        else:
            marks.append((start, end))
    return Quote(text, tuple(marks))


def excerpt(text: str, span: Span, house: House) -> Quote:
    """A slip and a few words around it. The rest of what was heard is not ours to keep."""
    start, end = span
    before = " ".join(text[:start].split(" ")[-_QUOTED_WORDS - 1 :])[-40:].lstrip()
    after = " ".join(text[end:].split(" ")[: _QUOTED_WORDS + 1])[:40].rstrip()
    if house.clean and is_rude(before + text[start:end] + after, house):
        before = after = ""
    return Quote(before + text[start:end] + after, ((len(before), len(before) + end - start),))


def is_rude(text: str, house: House) -> bool:
    return language.load(house.language).is_rude(text)


def has_words(text: str) -> bool:
    return any(map(str.isalnum, _EMOJI_LETTER.sub("", text)))


def sounds_foreign(text: str, house: House) -> bool:
    """None of its words is in the game's language, and all are in the other one."""
    spoken = "".join(c if c.isalpha() else " " for c in unicodedata.normalize("NFC", text)).split()
    if not spoken or any(map(language.load(house.language).knows, spoken)):
        return False
    return all(map(language.load("es" if house.language == "en" else "en").knows, spoken))


def fingerprint(text: str) -> int:
    return crc32(text.encode()) & 0xFFFF


def tidy(text: str, longest: int, house: House) -> str:
    """On one line, and fit to show."""
    if len(text := language.one_line(text)) > longest:
        raise IllegalMove(Code.TOO_LONG, most=longest)
    if house.clean and is_rude(text, house):
        raise IllegalMove(Code.RUDE_WORD)
    return text


def invented(text: str, in_play: Iterable[Word], house: House) -> str:
    """The word for a Blank card."""
    text = tidy(text, LONGEST_WORD, house).lower()
    if not text.replace("'", "").replace("’", "").replace("-", "").isalpha():
        raise IllegalMove(Code.NOT_ONE_WORD)
    if is_in_play(text, in_play, house):
        raise IllegalMove(Code.WORD_IN_PLAY, word=text)
    return text


def is_in_play(text: str, in_play: Iterable[Word], house: House) -> bool:
    return any(slips(word, text, house) for word in in_play if word.card.word)


def spare_words(in_play: tuple[Word, ...], house: House) -> Iterator[str]:
    """The deck's words that a Blank card could bear now, the commonest first."""
    deck = words.entries(house.language)
    return (word for word in deck if word.isalpha() and not is_in_play(word, in_play, house))


def check_sketch(sketch: tuple[Stroke, ...]) -> None:
    if (
        len(sketch) > MOST_STROKES
        or sum(map(len, sketch)) > 2 * MOST_POINTS
        or any(not stroke or len(stroke) % 2 for stroke in sketch)
        or any(not 0 <= number <= 99 for stroke in sketch for number in stroke)
    ):
        raise IllegalMove(Code.BAD_SKETCH, strokes=MOST_STROKES, points=MOST_POINTS)
