"""The one list of languages. All else about a language is data, found by its code."""

from typing import Literal, TypeAlias, get_args

LanguageCode: TypeAlias = Literal["en", "es"]

LANGUAGES: tuple[LanguageCode, ...] = get_args(LanguageCode)
