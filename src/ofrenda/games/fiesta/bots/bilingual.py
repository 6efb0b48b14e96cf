"""Bots think in one language at a time. At a bilingual table, words come in either."""

from ofrenda.games.fiesta.referee import Prompt
from ofrenda.language import languages_of, translate
from ofrenda.locales import LanguageCode


def language_of(word: str, likeliest: LanguageCode) -> LanguageCode:
    found = languages_of(word)
    return likeliest if likeliest in found or not found else found[0]


def understood(word: str, language: LanguageCode) -> str:
    """The word itself, unless it is foreign and has a gloss."""
    if language_of(word, language) == language:
        return word
    return next(iter(translate(word, language)), word)


def in_language(prompt: Prompt, language: LanguageCode) -> Prompt:
    return prompt._replace(
        language=language,
        character=prompt.character and prompt.character.read_in(language),
        received=prompt.received and understood(prompt.received, language),
    )
