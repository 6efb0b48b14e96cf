"""What associations ask of a `Language`, which imports them and so cannot be imported here."""

from typing import Protocol

from ofrenda.locales import LanguageCode


class Judge(Protocol):
    code: LanguageCode

    def lemmas(self, word: str) -> tuple[str, ...]: ...
    def same_root(self, a: str, b: str) -> bool: ...
    def is_rude(self, text: str) -> bool: ...
    def may_offer(self, word: str) -> bool: ...
