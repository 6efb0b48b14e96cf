"""Think of a word: the nearest ideas first, and further afield until one is allowed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from zlib import crc32

from ofrenda.engine import Rng
from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.bots import auras
from ofrenda.games.fiesta.bots.slates import foresee
from ofrenda.games.fiesta.cards import Constraint
from ofrenda.games.fiesta.clues import clues
from ofrenda.games.fiesta.referee import Prompt, against_constraint
from ofrenda.games.fiesta.view import View
from ofrenda.language import LanguageCode, fold, load
from ofrenda.language.association_cues import cues
from ofrenda.language.association_lists import Weights, lists
from ofrenda.language.association_web import web
from ofrenda.language.associations import strengths

_SHORTLIST = 4


def choose_word(prompt: Prompt, view: View, rng: Rng) -> str:
    prompt = prompt._replace(clean=True)
    met = {fold(word) for note in view.notes for word in (note.prompt, note.word)}

    def is_fit(word: str) -> bool:
        if prompt.constraint and not _obeys(word, prompt.constraint, prompt.language):
            return False
        return fold(word) not in met and foresee(word, prompt, view) is None

    for ideas in _ideas(prompt):
        ranked = sorted(ideas, key=ideas.__getitem__, reverse=True)
        if shortlist := list(islice(filter(is_fit, ranked), _SHORTLIST)):
            return rng.weighted(shortlist, [ideas[word] for word in shortlist])
    return _any_word(prompt, view, rng)


def _ideas(prompt: Prompt) -> Iterator[Weights]:
    language, walks = prompt.language, web(prompt.language)
    if prompt.character:
        yield clues(prompt.character, language)
        aura = auras.of_character(prompt.character, language)
    else:
        received = prompt.received or ""
        yield _answers(received, language)
        aura = auras.of_word(received, language)
    yield _telling(aura, language)
    yield _telling(walks.step(aura), language)


def _telling(ideas: Weights, language: LanguageCode) -> Weights:
    """A word that everything leads to says little about where it came from."""
    traffic = web(language).traffic
    return {word: strength**2 / traffic(word) for word, strength in ideas.items()}


def _answers(received: str, language: LanguageCode) -> Weights:
    known = lists(language)
    meant = cues(load(language), received)
    has_list = any(weight == 1 and cue in known.answers for cue, weight in meant.items())
    if not has_list and (fellows := _fellow_traits(language).get(fold(received))):
        return fellows
    found = strengths(load(language), received)
    return {
        word: strength / web(language).traffic(word) ** 0.5
        for word, strength in found.items()
        if not any(_bounces(cue, word, language) for cue in meant)
    }


def _bounces(cue: str, answer: str, language: LanguageCode) -> bool:
    """Bots go only one way between two words that lead to each other, so never cat, dog, cat.

    A bot cannot see the word before the one it received, so the way is fixed: the stronger one.
    """
    askers = lists(language).askers

    def pull(start: str, end: str) -> tuple[float, int]:
        return askers.get(end, {}).get(start, 0), crc32(f"{start} {end}".encode())

    return pull(answer, cue)[0] > 0 and pull(answer, cue) > pull(cue, answer)


@cache
def _fellow_traits(language: LanguageCode) -> dict[str, Weights]:
    """No list has "Krypton", but anyone who knows the deck's characters can think of "cape"."""
    fellows: defaultdict[str, Weights] = defaultdict(dict)
    for character in cards.characters(language):
        weights = {trait: 1 / rank for rank, trait in enumerate(character.traits, start=1)}
        for trait in character.traits:
            fellows[fold(trait)] |= weights
    return dict(fellows)


@lru_cache(maxsize=50_000)
def _obeys(word: str, constraint: Constraint, code: LanguageCode) -> bool:
    """Stricter than the referee, who lets through what the dictionary cannot judge."""
    language = load(code)
    match constraint:
        case cards.OnTheme(theme):
            return language.fits(word, theme) is not False
        case cards.RhymesWith(other):
            return language.rhymes(word, other) is not False
    return against_constraint(word, constraint, language) is None


def _any_word(prompt: Prompt, view: View, rng: Rng) -> str:
    everyday = lists(prompt.language).popular
    if constraint := prompt.constraint:
        obeying = (word for word in everyday if _obeys(word, constraint, prompt.language))
    else:
        obeying = (word for word in everyday)
    allowed = (word for word in obeying if foresee(word, prompt, view) is None)
    return rng.choice(list(islice(allowed, 2 * _SHORTLIST)))
