"""The party's colours, fonts and papel picado, for a page that loads nothing."""

from base64 import b64encode
from importlib.resources import files

from ofrenda import art
from ofrenda.lab.report.markup import Html

_FONTS = (
    ("Lilita One", 400, "lilita-one-latin-400-normal"),
    ("Figtree", 400, "figtree-latin-400-normal"),
    ("Figtree", 700, "figtree-latin-700-normal"),
)
_FLAGS = 15


def style() -> Html:
    palette = "".join(f"--{name}:{value};" for name, value in art.data("palette").items())
    sheet = (files("ofrenda.lab.report") / "report.css").read_text("utf-8")
    return Html("".join(_font(*font) for font in _FONTS) + f":root{{{palette}}}{sheet}")


def _font(family: str, weight: int, name: str) -> str:
    data = b64encode((files("ofrenda") / "printing" / "fonts" / f"{name}.woff").read_bytes())
    source = f"url(data:font/woff;base64,{data.decode()})"
    return f'@font-face{{font-family:"{family}";font-weight:{weight};src:{source}}}'


def papel_picado() -> Html:
    flags = (art.svg(art.flag(place).painted(hole="night")) for place in range(_FLAGS))
    string = "".join(
        f'<g transform="translate({33 + 66 * n})">{f}</g>' for n, f in enumerate(flags)
    )
    frame = f'viewBox="0 0 {66 * _FLAGS} 74" preserveAspectRatio="xMidYMin slice"'
    return Html(f'<svg class="papel" {frame} aria-hidden="true">{string}</svg>')
