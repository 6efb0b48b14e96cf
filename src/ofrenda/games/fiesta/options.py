from typing import Annotated

from msgspec import Meta

from ofrenda.engine import Record


class Options(Record, frozen=True, forbid_unknown_fields=True):
    level: Annotated[int, Meta(ge=0, le=3)] = 0
    """How many constraint cards are revealed."""
    young: bool = False
    """Only characters with the yellow flower, and clean words."""
    family: bool = True
    """Play with the dead on the family's altar, if it has any."""
