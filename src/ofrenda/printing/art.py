"""The screen's drawings, read from `ofrenda.art`, whose docstring gives their format."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import msgspec


class Layer(msgspec.Struct, frozen=True):
    d: str = ""
    r: float = 0
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    scale: float = 1
    angle: float = 0
    turns: int = 1
    at: tuple[float, float] = (0, 0)
    row: tuple[int, float, float] = (1, 0, 0)
    mirror: bool = False


class Drawing(NamedTuple):
    box: tuple[float, ...]
    layers: tuple[Layer, ...]
    paints: tuple[tuple[str, str], ...] = ()

    def painted(self, **paints: str) -> "Drawing":
        return self._replace(paints=(*self.paints, *paints.items()))


@cache
def data(name: str) -> Any:
    return msgspec.json.decode((files("ofrenda.art") / f"{name}.json").read_bytes())


def drawing(
    box: Iterable[float], *layers: list[Any], paints: Mapping[str, str] | None = None
) -> Drawing:
    stack = msgspec.convert([layer for some in layers for layer in some], tuple[Layer, ...])
    return Drawing(tuple(box), stack, tuple((paints or {}).items()))


@cache
def ornament(name: str) -> Drawing:
    """`marigold`, `candle` or `petal`."""
    art = data("decor")
    flame = art["flame"]["layers"] if name == "candle" else []
    return drawing(art[name]["box"], art[name]["layers"], flame)


@cache
def skull(number: int) -> Drawing:
    art = data("skull")
    rest, index = divmod(number, len(art["families"]))
    family, details = art["families"][index], []
    for choices in art["details"].values():
        rest, choice = divmod(rest, len(choices))
        details.append(choices[choice])
    parts = (art["head"], family["eyes"], family["emblem"], *details)
    return drawing(art["box"], *parts, paints=family["paints"])


def skull_colour(number: int) -> str:
    return dict(skull(number).paints)["main"]


def mascot() -> Drawing:
    return skull(0).painted(**data("skull")["mascot"]["paints"])


@cache
def slate() -> Drawing:
    """The mascot with a bare forehead and jaw, to write on."""
    art = data("skull")
    cheeks, pupils = (art["details"][name][0] for name in ("cheeks", "pupils"))
    parts = (art["head"], art["families"][0]["eyes"], cheeks, pupils)
    return drawing(art["box"], *parts, paints=art["mascot"]["paints"]).painted(main="white")


@cache
def flag(index: int) -> Drawing:
    """One of a string of papel picado."""
    art = data("papel")
    patterns, colours = list(art["patterns"].values()), art["colours"]
    paints = {"paper": colours[index % len(colours)], "hole": "white"}
    return drawing(art["box"], art["flag"], patterns[index % len(patterns)], paints=paints)
