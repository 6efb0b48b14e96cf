"""How many cards of each kind there are. The rulebook does not say."""

from functools import cache
from importlib.resources import files
from typing import Annotated, TypeAlias

import msgspec

from ofrenda.engine import Record
from ofrenda.games.no_hablan.cards import Kind

Counts: TypeAlias = dict[Kind, Annotated[int, msgspec.Meta(ge=0, le=200)]]


class Tuning(Record, frozen=True, forbid_unknown_fields=True):
    base: Counts
    """`word` is how many words a match takes from the word list."""
    expansion: Counts

    def kinds(self, expansion: bool) -> list[Kind]:
        """One entry for each card in the box."""
        boxes = (self.base, self.expansion) if expansion else (self.base,)
        return [kind for box in boxes for kind in Kind for _ in range(box.get(kind, 0))]


@cache
def shipped() -> Tuning:
    data = (files("ofrenda.games.no_hablan") / "tuning.json").read_bytes()
    return msgspec.json.decode(data, type=Tuning)
