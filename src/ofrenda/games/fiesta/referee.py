"""Is this word allowed? The verdict rests only on what its writer can see."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.cards import Character, Constraint
from ofrenda.games.fiesta.codes import DOUBTS, Code
from ofrenda.language import Certainty, Language, fold, has_words, kinship_across, load, one_line
from ofrenda.locales import LANGUAGES, LanguageCode

LONGEST_WORD = 30

_PART = re.compile(r"[^\W_]+")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_POSSESSIVE = re.compile(r"'s\b")
_DISGUISED = re.compile(r"(.)\1\1|\d")
_TYPOGRAPHY = str.maketrans("’‘ʼ´`‐‑–—", "'''''----")
_EMOJI = re.compile(r".\ufe0f?\u20e3|[\u2139\u203c\u2049]|[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_INITIALS = r"[^\W\d_]{1,2}"
_ABBREVIATION = re.compile(
    rf"""
    {_INITIALS} (?: \.\ ? {_INITIALS} )+ \.?  # EE. UU., Ph.D.
    | {_INITIALS} (?: (?:[&/+] | \ &\ ) {_INITIALS} )+ (?:'s)?  # R&B, AC/DC
    | \d+ (?: [.,:/] \d+ )+  # 3.14, 24/7
    """,
    re.VERBOSE,
)


class Prompt(NamedTuple):
    """What a word is written for: a character, or else the word received."""

    language: LanguageCode
    clean: bool
    character: Character | None
    received: str | None
    constraint: Constraint | None
    own_names: tuple[str, ...] = ()
    """The `name_words` of the family's deck."""
    bilingual: bool = False
    learners: bool = False

    @property
    def languages(self) -> tuple[LanguageCode, ...]:
        """Those in which a word may be written, the table's own first."""
        others = (code for code in LANGUAGES if self.bilingual and code != self.language)
        return self.language, *others


class Objection(NamedTuple):
    code: Code
    about: str | int = ""

    @property
    def is_doubt(self) -> bool:
        return self.code in DOUBTS


def tidy(text: str) -> str:
    """The word as it was meant, without what a phone's keyboard adds.

    Emoji go too: the next writer would see them as a second clue.
    """
    line = _EMOJI.sub(" ", one_line(text).translate(_TYPOGRAPHY))
    kinds = ((c, unicodedata.category(c)) for c in line)
    visible = "".join(" " if kind == "So" else c for c, kind in kinds if kind[0] != "C")
    parts = [part for part in visible.split() if part == "&" or has_words(part)]
    words = " ".join(parts or visible.split())  # alone, "XD" may be meant as a word
    word = words.strip(' .,;:!?¿¡"“”«»')
    return f"{word}." if f"{word}." in words and "." in word and _is_abbreviation(word) else word


def _is_abbreviation(text: str) -> bool:
    return bool(_ABBREVIATION.fullmatch(text))


def judge(text: str, prompt: Prompt) -> Objection | None:
    """The gravest objection to a tidy word: a certainty comes before a doubt."""
    if len(text) > LONGEST_WORD:
        return Objection(Code.WORD_TOO_LONG, LONGEST_WORD)
    whole = "".join(_PART.findall(text)) if _is_abbreviation(text) else text
    words = _WORD.findall(fold(whole))
    if len(words) != 1 or " " in whole:
        return Objection(Code.TWO_WORDS if words else Code.NO_WORD)
    if prompt.clean and all(load(code).is_rude(text) for code in prompt.languages):
        return Objection(Code.RUDE_WORD)
    # Accents tell the dictionary where the stress falls, so keep them where we can.
    word = found[0] if (found := _WORD.search(whole)) and fold(found[0]) == words[0] else words[0]
    # The dictionary has no abbreviations, so a learner is not asked about one.
    return _in_any_language(word, prompt if whole == text else prompt._replace(learners=False))


def _in_any_language(word: str, prompt: Prompt) -> Objection | None:
    """A word of two languages is taken in the one that suits it. Any may object to a stranger."""
    languages = [load(code) for code in prompt.languages]
    speakers = [language for language in languages if prompt.bilingual and language.has(word)]
    verdicts = [_gravest(_objections(word, prompt, one)) for one in speakers or languages]
    found = [verdict for verdict in verdicts if verdict]
    if speakers:
        found = sorted(found, key=_is_doubt)[-1:] if all(verdicts) else []
    return _gravest([*found, *_in_translation(word, prompt), *_unknown(word, prompt)])


def _is_doubt(objection: Objection) -> bool:
    return objection.is_doubt


def _gravest(objections: Iterable[Objection]) -> Objection | None:
    return min(objections, key=_is_doubt, default=None)


def _in_translation(word: str, prompt: Prompt) -> Iterator[Objection]:
    if prompt.bilingual and prompt.received and (kinship := kinship_across(word, prompt.received)):
        code = Code.SAME_WORD if kinship is Certainty.CERTAIN else Code.SAME_ROOT
        yield Objection(code, prompt.received)


def _unknown(word: str, prompt: Prompt) -> Iterator[Objection]:
    """Only learners are asked about a word that no dictionary has."""
    languages = [load(code) for code in prompt.languages]
    if prompt.learners and not any(language.recognises(word) for language in languages):
        spellings = (language.likely_spelling(word) for language in languages)
        yield Objection(Code.UNKNOWN_WORD, next(filter(None, spellings), ""))


def _objections(typed: str, prompt: Prompt, language: Language) -> Iterator[Objection]:
    meant = _meant(typed, language)
    for word in meant:
        if card := prompt.character:
            for name in (card.name, *(version.name for version in card.versions)):
                yield from _against_card(word, name, language)
        if prompt.received is not None:
            yield from _against_received(word, prompt.received, language)
    # Only a letter too many, as in "Elviss", may as well be another word that we lack.
    is_disguised = _DISGUISED.search(fold(typed))
    grades = [_name_certainty(word, language, prompt.own_names) for word in meant]
    hidden = min(*grades[1:] or grades, Certainty.CERTAIN if is_disguised else Certainty.DOUBTFUL)
    if certainty := max(grades[0], hidden):
        yield Objection(Code.A_NAME if certainty is Certainty.CERTAIN else Code.MAYBE_A_NAME)
    if prompt.constraint:
        # Drawn-out letters make no word longer.
        word = meant[-1] if is_disguised and typed.isalpha() else typed
        if objection := against_constraint(word, prompt.constraint, language):
            yield objection


def _meant(word: str, language: Language) -> list[str]:
    """The word as typed, and then as it would be without drawn-out letters or digits."""
    return [word, *language.undisguised(word)]


def _parts(text: str) -> list[str]:
    return _spelt_parts(fold(text))


def _spelt_parts(text: str) -> list[str]:
    return _PART.findall(_POSSESSIVE.sub("", text.lower()))


def _against_card(word: str, name: str, language: Language) -> Iterator[Objection]:
    printed = _spelt_parts(tidy(name))
    for part, other in product(_spelt_parts(word), printed):
        kinship = language.kinship(part, other)
        if kinship is Certainty.CERTAIN:
            yield Objection(Code.ON_THE_CARD)
        elif fold(part) == fold(other):  # papa, or Papá Noel without his accent?
            yield Objection(Code.SAME_ROOT, other)


def _against_received(word: str, received: str, language: Language) -> Iterator[Objection]:
    ours = _spelt_parts(word)
    for theirs in map(_spelt_parts, _meant(received, language)):
        kinship = max(language.kinship(joint.join(ours), joint.join(theirs)) for joint in ("", "-"))
        parts = product([*ours, *language.respellings(word)], theirs)
        if kinship is Certainty.CERTAIN:
            yield Objection(Code.SAME_WORD, received)
        elif kinship or any(language.same_root(a, b) for a, b in parts):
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
    return (
        language.knows(word) or language.is_nobodys_name(word) or bool(language.fits(word, "place"))
    )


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
