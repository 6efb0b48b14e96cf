"""The small vocabulary of the referee's answers."""

from enum import IntEnum
from typing import Literal

Theme = Literal[
    "place", "animal", "food", "nature", "body", "clothing",
    "job", "object", "feeling", "vehicle", "action", "quality",
]  # fmt: skip

Span = tuple[int, int]


class Certainty(IntEnum):
    """How sure the referee is: a game refuses what is certain and questions what is doubtful."""

    NO = 0
    DOUBTFUL = 1
    CERTAIN = 2
