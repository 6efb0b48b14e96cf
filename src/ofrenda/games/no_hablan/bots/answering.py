"""An answer that fits the question."""

from collections.abc import Iterator

from ofrenda import language
from ofrenda.engine import Seat
from ofrenda.games.no_hablan import referee
from ofrenda.games.no_hablan.bots.script import Lines, Trap, plain_words, trap_in
from ofrenda.games.no_hablan.bots.voice import Voice

_GUESSES = 3


def answer(voice: Voice, question: str, asker: Seat) -> str:
    for lines, word in _ideas(voice, question):
        if line := voice.any_line(lines, asker, word):
            return line
    return voice.rng.choice(voice.script.grunts)


def _ideas(voice: Voice, text: str) -> Iterator[tuple[Lines, str]]:
    """Ways to answer, the best fit first. Each is some lines and the word to put in them."""
    script = voice.script
    if voice.speaks_bare:
        yield script.bare, ""
    if trap := trap_in(text, voice.view.house.language):
        yield _for_trap(voice, trap), ""
    for option in voice.rng.shuffled(_options(text, script.either)):
        yield script.choices, option
    answers = script.answers_to(text)
    if bait := _bait(voice, text, quoted=True):
        yield (script.wary, "") if voice.careful else (script.echoes, bait)
    if answers.open and text not in script.questions:
        for guess in _guesses(voice, text):
            yield script.guesses, guess
    yield answers.lines, ""
    yield script.grunts, ""


def _for_trap(voice: Voice, trap: Trap) -> Lines:
    if _bait(voice, trap.slip) is None:
        return trap.slip, *trap.dodges
    # Once one bot has fallen for it, they all know it.
    return trap.dodges if voice.careful or not voice.is_new(trap.slip) else (trap.slip,)


def _bait(voice: Voice, text: str, *, quoted: bool = False) -> str | None:
    """A forbidden word in the text. Quoted: one that the text is about, not one in passing."""
    for word in voice.forbidden:
        for start, end in () if word.is_chief else referee.slips(word, text, voice.view.house):
            if not quoted or text[end:].strip(" ?.!")[:1] in "'\"»”’":
                return text[start:end]
    return None


def _options(text: str, either: str) -> list[str]:
    """The two sides of "tea or coffee?", when each is one word at the question's end."""
    said = plain_words(text.lower())
    return [said[-3], said[-1]] if len(said) >= 3 and said[-2] == either else []


def _guesses(voice: Voice, text: str) -> list[str]:
    """What the question's rarest-looking word brings to mind: bees, honey."""
    subject = max(plain_words(text.lower())[1:], key=len, default="")
    tongue = language.load(voice.view.house.language)
    return tongue.associate(subject)[:_GUESSES] if tongue.knows(subject) else []
