"""A drawing's layers, where each copy of one goes, and the whole as SVG."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import product
from math import cos, radians, sin
from typing import Any, NamedTuple, TypeAlias

import msgspec

Matrix: TypeAlias = tuple[float, float, float, float, float, float]
"""An affine transform, in the order that SVG and PDF share."""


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

    def places(self) -> Iterator[Matrix]:
        """One for each copy."""
        (x, y), (count, dx, dy) = self.at, self.row
        sides = (1, -1) if self.mirror else (1,)
        for side, step, turn in product(sides, range(count), range(self.turns)):
            angle = radians(self.angle + 360 * turn / self.turns)
            a, b = self.scale * cos(angle), self.scale * sin(angle)
            yield side * a, b, -side * b, a, side * (x + step * dx), y + step * dy


class Drawing(NamedTuple):
    box: tuple[float, ...]
    layers: tuple[Layer, ...]
    paints: tuple[tuple[str, str], ...] = ()

    def painted(self, **paints: str) -> "Drawing":
        return self._replace(paints=(*self.paints, *paints.items()))

    def paint(self, name: str | None) -> str | None:
        """A layer's fill or stroke, as #rrggbb."""
        return name and colour(dict(self.paints).get(name, name))


@cache
def data(name: str) -> Any:
    return msgspec.json.decode((files("ofrenda.art") / f"{name}.json").read_bytes())


def colour(name: str) -> str:
    """As #rrggbb, from that or from a name in the palette."""
    return "#ffffff" if name == "white" else str(data("palette").get(name, name))


def drawing(
    box: Iterable[float], *layers: list[Any], paints: Mapping[str, str] | None = None
) -> Drawing:
    stack = msgspec.convert([layer for some in layers for layer in some], tuple[Layer, ...])
    return Drawing(tuple(box), stack, tuple((paints or {}).items()))


def svg(picture: Drawing) -> str:
    """One `g` element, in the units of the drawing's box."""
    shapes = []
    for layer in picture.layers:
        shape = f'path d="{layer.d}"' if layer.d else f'circle r="{layer.r:g}"'
        fill, stroke = (picture.paint(name) or "none" for name in (layer.fill, layer.stroke))
        paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{layer.width:g}"'
        for place in layer.places():
            matrix = " ".join(f"{round(number, 4):g}" for number in place)
            shapes.append(
                f'<{shape} {paint} opacity="{layer.opacity:g}" transform="matrix({matrix})"/>'
            )
    return f'<g stroke-linecap="round" stroke-linejoin="round">{"".join(shapes)}</g>'
