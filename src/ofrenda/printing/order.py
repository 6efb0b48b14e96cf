"""What someone asks to have printed, and what they are told of it beforehand."""

from importlib.util import find_spec
from typing import Any, Literal, NamedTuple, TypeAlias

from ofrenda.engine import Game, OwnDeck, Record
from ofrenda.family import Portrayed
from ofrenda.locales import LanguageCode
from ofrenda.printing.wording import words

Paper: TypeAlias = Literal["a4", "letter"]


class Order(NamedTuple):
    game: str
    options: Any
    language: LanguageCode = "en"
    paper: Paper = "a4"
    deck: OwnDeck | None = None
    remembered: tuple[Portrayed, ...] = ()
    only: tuple[str, ...] = ()
    """The ids of the parts that are wanted. With none, the whole game."""

    @property
    def words(self) -> dict[str, Any]:
        return words(self.language, "common") | words(self.language, self.game)


class PlannedPart(Record, frozen=True):
    id: str
    title: str
    pages: int
    chosen: bool


class Plan(Record, frozen=True):
    parts: tuple[PlannedPart, ...]
    pages: int
    """Of the chosen parts, with any blank page that keeps a sheet's front on its front."""
    unprintable: tuple[str, ...]
    """The family's cards that have a letter which no font can draw."""


class NoSuchPart(Exception):
    """Its arguments are the part that was asked for, and those that there are."""


def takes_family(game: Game) -> bool:
    return game.deck is not None and game.deck.kind == "characters"


def kit_module(game: str) -> str:
    return f"ofrenda.printing.games.{game.replace('-', '_')}"


def has_kit(game: str) -> bool:
    return find_spec(kit_module(game)) is not None
