"""PDF paths, from a drawing's layers and from a font's glyphs."""

from typing import TYPE_CHECKING, TypeAlias

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from reportlab.pdfgen.pathobject import PDFPathObject

from ofrenda.art import Layer

if TYPE_CHECKING:
    import uharfbuzz

Point: TypeAlias = tuple[float, float]


class _Pen(BasePen):  # type: ignore[misc]
    """fontTools turns whatever is drawn into these four steps."""

    def __init__(self) -> None:
        super().__init__()
        self.path = PDFPathObject()

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*point)

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.curveTo(*first, *second, *end)

    def _closePath(self) -> None:
        self.path.close()


def of_layer(layer: Layer) -> PDFPathObject:
    pen = _Pen()
    if layer.r:
        pen.path.circle(0, 0, layer.r)
    parse_path(layer.d, pen)
    return pen.path


def of_glyph(font: "uharfbuzz.Font", glyph: int) -> PDFPathObject:
    font.draw_glyph_with_pen(glyph, pen := _Pen())
    return pen.path
