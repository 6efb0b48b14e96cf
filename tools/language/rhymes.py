"""How English words rhyme, from the CMU dictionary, and how each ending usually does."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from ofrenda.language.entries import Entry
from ofrenda.language.rhyme import last_letters

from .sources import own_list, pronunciations

_FULL_VOWEL = re.compile("AO|AW|AY|EY|OY|OW0 [^ZD]")
_VOWEL = re.compile("[aeiou].")  # each takes two letters
_TELLING = 5  # letters: an ending this long needs only one word to vouch for it


def usual_rhymes(entries: Iterable[Entry]) -> dict[str, str]:
    """The rhyme of most words with each ending, where a shorter ending does not say the same."""
    words: Counter[str] = Counter()
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        for ending in last_letters(entry.spelling) if entry.rhymes else ():
            words[ending] += 1
            votes[ending].update(entry.rhymes)
    usual: dict[str, str] = {}
    for ending in sorted(votes, key=len):
        rhyme, count = min(votes[ending].items(), key=lambda vote: (-vote[1], len(vote[0]), vote))
        is_usual = 2 * count > words[ending] and (count > 1 or len(ending) >= _TELLING)
        # A rhyme with more syllables than the ending depends on the letters before it.
        fits = len(_VOWEL.findall(rhyme)) <= len(re.findall("[aeiouy]+", ending))
        shorter = next(filter(None, map(usual.get, last_letters(ending))), None)
        if is_usual and fits and rhyme != shorter:
            usual[ending] = rhyme
    return usual


def rhymes() -> dict[str, list[str]]:
    """Each word's sounds from its last stressed vowel on."""
    found: dict[str, list[str]] = defaultdict(list)
    for word, sounds in pronunciations():
        stresses = [at for at, sound in enumerate(sounds) if sound[-1] in "12"]
        vowels = [at for at, sound in enumerate(sounds) if sound[-1] == "0"]
        # And it marks some full last vowels as unstressed: "downpour".
        full = [at for at in vowels[-1:] if _FULL_VOWEL.match(" ".join(sounds[at:]))]
        stresses = sorted(stresses + full)
        main = [at for at in stresses if sounds[at][-1] == "1"]
        # The dictionary marks some weak last syllables as half stressed: "trolley", "tomato".
        is_weak = sounds[-1] in ("IY2", "OW2") and main[-1:] == sorted({*stresses, *vowels})[-2:-1]
        starts = (stresses or vowels)[-1:] + main[-1:]
        for start in starts[1:] if is_weak and word.endswith(("y", "ie", "i", "o")) else starts:
            if (ending := _ending(sounds[start:])) not in found[word]:
                found[word].append(ending)
    for heading, words in own_list("en", "words").items():
        if heading.startswith("rhymes "):
            found |= dict.fromkeys(words, found[heading.removeprefix("rhymes ")])
    return dict(found)


def _ending(sounds: list[str]) -> str:
    """Without the differences that depend on the speaker, or on who transcribed the word."""
    text = ".".join(sounds)
    text = re.sub(r"IH0(?!\.NG)", "AH0", text)
    text = re.sub(r"\d", "", text)
    for sound, alike in (
        ("IY.R", "IH.R"),
        ("AY.R$", "AY.ER"),
        ("AW.R$", "AW.ER"),
        ("AO(?!.R)", "AA"),
    ):
        text = re.sub(sound, alike, text)
    return text.replace(".", "").lower()
