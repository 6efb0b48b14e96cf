"""Every number in the game. The shipped ones are in `tuning.json`."""

from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from itertools import combinations
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta

from ofrenda.engine import Record
from ofrenda.games.defense.board import CHURCH, RADIUS, Point, gap

HEROES = range(3, 7)
_YARD = 240
"""No village is built this near to the church."""

Length: TypeAlias = Annotated[int, Meta(ge=50, le=3600)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Roll: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Cards: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
SetSize: TypeAlias = Annotated[int, Meta(ge=1, le=54)]


class Preset(StrEnum):
    QUIET = auto()
    VIGIL = auto()
    HORDE = auto()
    STORM = auto()
    BOOK = auto()


class Combat(Record, frozen=True, forbid_unknown_fields=True):
    hero_walk: Length
    hero_run: Length
    monster_walk: Length
    monster_run: Length
    adjacent: Length
    shots: Count
    ranges: Annotated[tuple[tuple[Length, Roll], ...], Meta(min_length=1)]
    """Nearest first: within this length, a shot needs this roll."""
    rain_beyond: Length
    bite: Roll
    wounds: Count
    """This many put a hero down."""
    wounds_on_rising: Annotated[int, Meta(ge=0)]
    lightning_cards: Annotated[int, Meta(ge=0, le=6)]
    tough_hits: Count
    big_every: Count
    big_worth: Count
    big_dice: Count

    def __post_init__(self) -> None:
        if self.big_worth > self.big_every:
            raise ValueError("big_worth cannot be more than big_every")
        if self.wounds_on_rising >= self.wounds:
            raise ValueError("wounds_on_rising must be less than wounds")
        if self.hero_walk > self.hero_run or self.monster_walk > self.monster_run:
            raise ValueError("a walk cannot be longer than a run")
        if list(self.ranges) != sorted(self.ranges):
            raise ValueError("ranges must be listed nearest first")


class Pressure(Record, frozen=True, forbid_unknown_fields=True):
    """What a preset sets. The lists are for three, four, five and six heroes."""

    cards: tuple[Cards, Cards, Cards, Cards]
    set_size: tuple[SetSize, SetSize, SetSize, SetSize]
    high_ranks: tuple[Literal[8, 9, 10], ...] = ()
    rain: bool = False


class Layout(Record, frozen=True, forbid_unknown_fields=True):
    heroes: tuple[Point, ...]
    piles: tuple[Point, ...]
    """The first hero's, then the second's, and so on."""
    pile_size: Count

    def __post_init__(self) -> None:
        spots = (*self.heroes, *self.piles)
        left, top, right, bottom = CHURCH
        for x, y in spots:
            if not RADIUS <= max(left - x, x - right, top - y, y - bottom) <= _YARD:
                raise ValueError(f"[{x}, {y}] must be {RADIUS} to {_YARD} from the church's walls")
        for a, b in combinations(spots, 2):
            if gap(a, b) < 0:
                raise ValueError(f"{list(a)} and {list(b)} overlap")


class Tuning(Record, frozen=True, forbid_unknown_fields=True):
    combat: Combat
    presets: dict[Preset, Pressure]
    layouts: tuple[Layout, Layout, Layout, Layout]

    def __post_init__(self) -> None:
        if missing := [preset for preset in Preset if preset not in self.presets]:
            raise ValueError(f"presets lacks {', '.join(missing)}")
        for heroes, layout in zip(HEROES, self.layouts, strict=True):
            if len(layout.heroes) != heroes or not layout.piles or len(layout.piles) % heroes:
                raise ValueError(
                    f"the layout for {heroes} needs that many heroes, with equal piles"
                )


@cache
def shipped() -> Tuning:
    return msgspec.json.decode((files(__package__) / "tuning.json").read_bytes(), type=Tuning)
