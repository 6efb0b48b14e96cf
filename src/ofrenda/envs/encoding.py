"""What a game gives to the adapter. An encoding is handed views, never the state."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeAlias, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ofrenda.engine import Outcome, Rng, Tagged

View_contra = TypeVar("View_contra", contravariant=True)

Mask: TypeAlias = NDArray[np.int8]
Observation: TypeAlias = dict[str, Any]

LONGEST_TEXT = 4000
_LETTERS = "\n" + bytes([*range(32, 127), *range(161, 256)]).decode("latin-1")
_PLAINER = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "…": "...", "—": "-"})


class Encoding(Protocol[View_contra]):
    name: str
    action_names: tuple[str, ...]

    def spaces(self) -> dict[str, spaces.Space[Any]]:
        """Of everything in an observation but the mask."""

    def observe(self, view: View_contra) -> Observation: ...

    def mask(self, view: View_contra) -> Mask: ...

    def move(self, view: View_contra, action: int, rng: Rng) -> Tagged | None:
        """For an action that the mask allows. None lets a chance to interrupt go by."""

    def rewards(self, outcome: Outcome) -> list[float]: ...

    def describe(self, view: View_contra) -> str: ...


def mask_of(actions: Iterable[int], size: int) -> Mask:
    mask = np.zeros(size, np.int8)
    mask[list(actions)] = 1
    return mask


def text_space() -> spaces.Text:
    return spaces.Text(LONGEST_TEXT, min_length=0, charset=_LETTERS)


def in_text_space(text: str) -> str:
    latin = text.translate(_PLAINER).encode("latin-1", "replace").decode("latin-1")
    return "".join([c if c in _LETTERS else " " for c in latin[:LONGEST_TEXT]])
