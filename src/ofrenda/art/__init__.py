"""The party's art as plain data, drawn alike by the web client and the printer.

`palette.json` names the colours. A drawing is a list of layers, painted in order within a `box`
(left, top, width, height; y runs down). A layer has:

- a shape: `d`, an SVG path of absolute M, L, Q, C and Z only, or `r`, a circle about the origin;
- paint: `fill`, and `stroke` with its `width` (round caps and joins), and `opacity`. A colour is
  a name from the drawing's own `paints`, or else from the palette;
- a place, applied in this order: `scale`; `angle` in degrees clockwise; `turns`, that many copies
  evenly around the origin; `at` (x, y); `row` (count, dx, dy); `mirror`, a copy across x = 0.

Skull `n` is `head`, then the `eyes` and `emblem` of family `n % 12`, then one choice from each of
`details`, picked by the digits of `n // 12` with the first detail as the lowest. The blank skull
is `head` and its own layers; the mascot is skull 0 in its own paints. A papel picado flag is
`flag` and one of `patterns`, where the colour `paper` stays and `hole` is cut away.
"""

from ofrenda.art.drawings import flag, mascot, ornament, skull, skull_colour, slate
from ofrenda.art.layers import Drawing, Layer, colour, data, drawing, svg

__all__ = [
    "Drawing",
    "Layer",
    "colour",
    "data",
    "drawing",
    "flag",
    "mascot",
    "ornament",
    "skull",
    "skull_colour",
    "slate",
    "svg",
]
