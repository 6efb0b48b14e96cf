"""The game's drawings. The scenery is made for a night sky, so on paper it is seen by day."""

import colorsys
from functools import cache
from typing import Any

from msgspec.structs import replace

from ofrenda import art
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.options import Theme

_BOX = (-54, -54, 108, 108)


def _art() -> Any:
    return art.data("defense")


def suit_paints(suit: Suit) -> dict[str, str]:
    return dict(_art()["suits"][suit]["paints"])


@cache
def pip(suit: Suit) -> art.Drawing:
    shape = {"d": _art()["suits"][suit]["pip"], "fill": "deep"}
    return art.drawing(_BOX, [shape], paints=suit_paints(suit))


@cache
def monster(theme: Theme, suit: Suit, big: bool = False) -> art.Drawing:
    layers = _art()["themes"][theme]["monsters"][suit]
    return art.drawing(_BOX, _art()["crown"] if big else [], layers, paints=suit_paints(suit))


@cache
def hero(seat: int) -> art.Drawing:
    skull = art.skull(seat)
    hat = [_worn(layer) for layer in art.drawing(_BOX, _art()["hat"]).layers]
    return art.Drawing((-66, -84, 132, 136), (*skull.layers, *hat), skull.paints)


def _worn(layer: art.Layer, size: float = 1.25, lift: float = 48) -> art.Layer:
    (x, y), (count, dx, dy) = layer.at, layer.row
    at, row = (x * size, y * size - lift), (count, dx * size, dy * size)
    return replace(layer, scale=layer.scale * size, at=at, row=row)


@cache
def prop(theme: Theme, name: str) -> art.Drawing:
    """`offering`, `tree`, `crop`, `grave` or `dome`."""
    return art.drawing(_art()["box"], _art()["themes"][theme][name], paints=daylight(theme))


@cache
def daylight(theme: Theme) -> dict[str, str]:
    return {name: _lightened(dark) for name, dark in _art()["themes"][theme]["paints"].items()}


def _lightened(colour: str) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(
        *(byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    rgb = colorsys.hls_to_rgb(hue, min(0.46 + 0.52 * light, 0.9), min(saturation + 0.12, 1))
    return "#" + bytes(round(255 * part) for part in rgb).hex()
