from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from ofrenda.engine import Record
from ofrenda.games.defense.ledger import Miniatures, Name
from ofrenda.games.defense.tuning import HEROES, Cards, Preset, SetSize, Tuning, shipped
from ofrenda.games.defense.village.generate import SEEDS


class Theme(StrEnum):
    MUERTOS = auto()
    GRAVEYARD = auto()
    SHELTER = auto()
    SHIP = auto()


class Board(StrEnum):
    SCREEN = auto()
    TABLE = auto()


class Night(Record, frozen=True):
    """A preset and the host's changes to it, worked out for one table."""

    theme: Theme
    heroes: int
    cards: int
    set_size: int
    high_ranks: tuple[int, ...]
    rain: bool
    hits: int
    """How many it takes to fell a monster of the usual size."""
    together: bool = False


class Options(Record, frozen=True, forbid_unknown_fields=True):
    preset: Preset = Preset.VIGIL
    theme: Theme = Theme.MUERTOS
    map: Annotated[int, Meta(ge=0, le=SEEDS)] | None = None
    """The village's number. With 0 or none, the match draws its own."""
    heroes: Annotated[int, Meta(ge=HEROES[0], le=HEROES[-1])] | None = None
    """Never fewer than the seats. One seat gets three unless this says more, and two get four."""
    tough: bool = False

    # Left out, these are as the preset has them.
    cards: Cards | None = None
    set_size: SetSize | None = None
    eights: bool | None = None
    nines: bool | None = None
    tens: bool | None = None
    rain: bool | None = None

    tuning: Tuning | None = None

    together: bool = False
    """Play for the table's grade alone, with no winner among the seats."""
    board: Board = Board.SCREEN
    sets: Annotated[tuple[Miniatures, ...], Meta(max_length=4)] = ()
    """For a real table, by suit."""
    hero_names: Annotated[tuple[Name, ...], Meta(max_length=6)] = ()
    """For a real table, by hero: people who play without a seat of their own."""

    def night(self, seats: int) -> Night:
        tuning = self.tuning or shipped()
        heroes = max(seats, self.heroes or next(n for n in HEROES if n % seats == 0))
        preset, column = tuning.presets[self.preset], HEROES.index(heroes)
        ranks = {8: self.eights, 9: self.nines, 10: self.tens}
        return Night(
            theme=self.theme,
            heroes=heroes,
            cards=self.cards or preset.cards[column],
            set_size=self.set_size or preset.set_size[column],
            high_ranks=tuple(n for n in ranks if _either(ranks[n], n in preset.high_ranks)),
            rain=_either(self.rain, preset.rain),
            hits=tuning.combat.tough_hits if self.tough else 1,
            together=self.together,
        )


def _either(chosen: bool | None, usual: bool) -> bool:
    return usual if chosen is None else chosen
