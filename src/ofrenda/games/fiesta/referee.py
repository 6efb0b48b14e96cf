"""Is this word allowed? The verdict rests only on what its writer can see."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.cards import Character, Constraint
from ofrenda.games.fiesta.codes import DOUBTS, Code
from ofrenda.language import Certainty, Language, fold, load, one_line
from ofrenda.locales import LanguageCode

LONGEST_WORD = 30

_PART = re.compile(r"[^\W_]+")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_TYPOGRAPHY = str.maketrans("’‘ʼ´`‐‑–—", "'''''----")


class Prompt(NamedTuple):
    """What a word is written for: a character, or else the word received."""

    language: LanguageCode
    clean: bool
    character: Character | None
    received: str | None
    constraint: Constraint | None
    own_names: tuple[str, ...] = ()
    """The `name_words` of the family's deck."""


class Objection(NamedTuple):
    code: Code
    about: str | int = ""

    @property
    def is_doubt(self) -> bool:
        return self.code in DOUBTS


def tidy(text: str) -> str:
    """The word as it was meant, without what a phone's keyboard adds."""
    line = one_line(text).translate(_TYPOGRAPHY)
    visible = (c for c in line if unicodedata.category(c)[0] != "C")
    return " ".join("".join(visible).split()).strip(' .,;:!?¿¡"“”«»')


def judge(text: str, prompt: Prompt) -> Objection | None:
    """The gravest objection to a tidy word: a certainty comes before a doubt."""
    if len(text) > LONGEST_WORD:
        return Objection(Code.WORD_TOO_LONG, LONGEST_WORD)
    words = _WORD.findall(fold(text))
    if len(words) != 1 or " " in text:
        return Objection(Code.TWO_WORDS if words else Code.NO_WORD)
    if prompt.clean and load(prompt.language).is_rude(text):
        return Objection(Code.RUDE_WORD)
    # Accents tell the dictionary where the stress falls, so keep them where we can.
    word = text if _WORD.fullmatch(text) else words[0]
    return min(_objections(word, prompt), key=lambda found: found.is_doubt, default=None)


def _objections(word: str, prompt: Prompt) -> Iterator[Objection]:
    language = load(prompt.language)
    if prompt.character is not None:
        yield from _against_card(word, prompt.character, language)
    if prompt.received is not None:
        yield from _against_received(word, prompt.received, language)
    if certainty := _name_certainty(word, language, prompt.own_names):
        yield Objection(Code.A_NAME if certainty is Certainty.CERTAIN else Code.MAYBE_A_NAME)
    if prompt.constraint and (objection := against_constraint(word, prompt.constraint, language)):
        yield objection


def _parts(text: str) -> list[str]:
    return _PART.findall(re.sub(r"'s\b", "", fold(text)))


def _against_card(word: str, character: Character, language: Language) -> Iterator[Objection]:
    printed = _parts(character.name)
    for part in _parts(word):
        if any(language.kinship(part, other) is Certainty.CERTAIN for other in printed):
            yield Objection(Code.ON_THE_CARD)


def _against_received(word: str, received: str, language: Language) -> Iterator[Objection]:
    ours, theirs = _parts(word), _parts(received)
    kinship = language.kinship(word, received)
    if kinship is Certainty.CERTAIN or "".join(ours) == "".join(theirs):
        yield Objection(Code.SAME_WORD, received)
    elif kinship or any(language.same_root(a, b) for a in ours for b in theirs):
        yield Objection(Code.SAME_ROOT, received)


def _name_certainty(word: str, language: Language, own_names: tuple[str, ...]) -> Certainty:
    """Names come from whole decks, never the cards in play: a verdict gives no secret away."""
    parts = _parts(word)
    whole = "".join(parts)
    found = language.name_certainty(word)
    if whole in _our_names(language.code) or whole in own_names:
        found = max(
            found, Certainty.DOUBTFUL if _is_ordinary(whole, language) else Certainty.CERTAIN
        )
    if len(parts) > 1 and not language.knows(word):
        # A hyphen must not smuggle a name in, but "jack-o-lantern" is no one's name.
        hidden = max(_name_certainty(part, language, own_names) for part in parts)
        if hidden is Certainty.CERTAIN:
            return max(found, Certainty.DOUBTFUL)
    return found


def name_words(names: Iterable[str], code: LanguageCode) -> set[str]:
    """Each name run together, and each word of it that can only be a name."""
    language = load(code)
    split = [_parts(name) for name in names]
    words = {part for parts in split for part in parts if len(part) > 3}
    telling = {word for word in words if not _is_ordinary(word, language)}
    return telling | {"".join(parts) for parts in split if parts}


def could_be_own_name(word: str, code: LanguageCode) -> bool:
    """Whether some family's deck could make the referee refuse this word."""
    return not _is_ordinary("".join(_parts(word)), load(code))


def _is_ordinary(word: str, language: Language) -> bool:
    return language.knows(word) or bool(language.fits(word, "place"))


@cache
def _our_names(code: LanguageCode) -> set[str]:
    return name_words((card.name for card in cards.characters(code)), code)


def against_constraint(word: str, constraint: Constraint, language: Language) -> Objection | None:
    letters = "".join(_PART.findall(fold(word)))
    match constraint:
        case cards.FirstLetter(letter) if not letters.startswith(letter):
            return Objection(Code.WRONG_FIRST_LETTER, letter)
        case cards.LastLetter(letter) if not letters.endswith(letter):
            return Objection(Code.WRONG_LAST_LETTER, letter)
        case cards.WithoutLetter(letter) if letter in letters:
            return Objection(Code.FORBIDDEN_LETTER, letter)
        case cards.AtLeast(least) if len(letters) < least:
            return Objection(Code.TOO_FEW_LETTERS, least)
        case cards.AtMost(most) if len(letters) > most:
            return Objection(Code.TOO_MANY_LETTERS, most)
        case cards.OnTheme(theme) if language.fits(word, theme) is False:
            return Objection(Code.OFF_THEME, theme)
        case cards.RhymesWith(other) if language.rhymes(word, other) is False:
            return Objection(Code.NO_RHYME, other)
    return None
