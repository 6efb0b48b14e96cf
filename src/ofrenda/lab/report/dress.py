"""The party's colours, fonts and papel picado, for a page that loads nothing."""

import json
from base64 import b64encode
from functools import cache
from importlib.resources import files
from itertools import cycle, islice
from typing import Any

from ofrenda.lab.report.markup import Html

_FONTS = (
    ("Lilita One", 400, "lilita-one-latin-400-normal"),
    ("Figtree", 400, "figtree-latin-400-normal"),
    ("Figtree", 700, "figtree-latin-700-normal"),
)
_FLAGS = 15


@cache
def art(name: str) -> Any:
    return json.loads((files("ofrenda.art") / f"{name}.json").read_bytes())


def colour(name: str) -> str:
    return str(art("palette")[name])


def style() -> Html:
    palette = "".join(f"--{name}:{value};" for name, value in art("palette").items())
    sheet = (files("ofrenda.lab.report") / "report.css").read_text("utf-8")
    return Html("".join(_font(*font) for font in _FONTS) + f":root{{{palette}}}{sheet}")


def _font(family: str, weight: int, name: str) -> str:
    data = b64encode((files("ofrenda") / "printing" / "fonts" / f"{name}.woff").read_bytes())
    source = f"url(data:font/woff;base64,{data.decode()})"
    return f'@font-face{{font-family:"{family}";font-weight:{weight};src:{source}}}'


def papel_picado() -> Html:
    papel = art("papel")
    designs = zip(cycle(papel["colours"]), cycle(papel["patterns"].values()), strict=False)
    flags = []
    for place, (name, pattern) in enumerate(islice(designs, _FLAGS)):
        paints = {"paper": colour(name), "hole": colour("night")}
        layers = "".join(_layer(layer, paints) for layer in papel["flag"] + pattern)
        flags.append(f'<g transform="translate({33 + 66 * place})">{layers}</g>')
    frame = f'viewBox="0 0 {66 * _FLAGS} 74" preserveAspectRatio="xMidYMin slice"'
    return Html(f'<svg class="papel" {frame} aria-hidden="true">{"".join(flags)}</svg>')


def _layer(layer: dict[str, Any], paints: dict[str, str]) -> str:
    """In the format that `ofrenda.art` describes."""
    shape = f'path d="{layer["d"]}"' if "d" in layer else f'circle r="{layer["r"]}"'
    fill, stroke = (paints.get(layer.get(part, ""), "none") for part in ("fill", "stroke"))
    paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{layer.get("width", 1)}"'
    (x, y), (count, across, down) = layer.get("at", (0, 0)), layer.get("row", (1, 0, 0))
    turns = layer.get("turns", 1)
    return "".join(
        f'<{shape} {paint} transform="scale({side} 1) translate({x + n * across} {y + n * down}) '
        f'rotate({layer.get("angle", 0) + 360 * turn / turns:g}) scale({layer.get("scale", 1)})"/>'
        for side in ((1, -1) if layer.get("mirror") else (1,))
        for n in range(count)
        for turn in range(turns)
    )
