"""A page to draw on, in millimetres from the top left."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import BinaryIO, Literal, NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ofrenda import art
from ofrenda.printing import lines, outlines
from ofrenda.printing.box import Box
from ofrenda.printing.fonts import Face, shaper

_POINT = 1 / mm
_SMALLEST = 2.0
_READABLE = 8.0
_NON_ZERO = 1
"""SVG's rule for which parts of a path are inside it."""


class Style(NamedTuple):
    size: float
    """In points. Text shrinks from here until it fits."""
    face: Face = Face.PLAIN
    colour: str = "ink"
    align: Literal["left", "centre", "right"] = "centre"
    leading: float = 1.2


def tint(colour: str, strength: float) -> str:
    """The colour, thinned with white: less ink."""
    parts = (255 - round(255 * strength * (1 - part)) for part in _colour(colour).rgb())
    return "#" + "".join(f"{part:02x}" for part in parts)


class Page:
    def __init__(
        self, file: BinaryIO, size: Box, title: str, language: str, *, both_sides: bool = True
    ) -> None:
        self.box = size
        self._canvas = Canvas(file, (size.width * mm, size.height * mm), lang=language)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Ofrenda")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference(
            "Duplex", "DuplexFlipLongEdge" if both_sides else "Simplex"
        )
        self._forms: dict[art.Drawing, list[tuple[str, float]]] = {}

    @property
    def number(self) -> int:
        return int(self._canvas.getPageNumber())

    @contextmanager
    def new(self, bookmark: str = "") -> Iterator[None]:
        if bookmark:
            key = f"page{self.number}"
            self._canvas.bookmarkPage(key)
            self._canvas.addOutlineEntry(bookmark, key)
        self._canvas.transform(mm, 0, 0, -mm, 0, self.box.height * mm)
        self._round_corners()
        yield
        self._canvas.showPage()

    def save(self) -> None:
        self._canvas.save()

    @contextmanager
    def placed(
        self, x: float, y: float, scale: float = 1, angle: float = 0, clip: Box | None = None
    ) -> Iterator[None]:
        """Move the origin, turn clockwise and scale. `clip` is in the units outside."""
        self._canvas.saveState()
        if clip:
            edge = self._canvas.beginPath()
            edge.rect(*clip)
            self._canvas.clipPath(edge, stroke=0)
        self._canvas.translate(x, y)
        self._canvas.rotate(angle)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def rect(
        self,
        box: Box,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.3,
        radius: float = 0,
    ) -> None:
        self._paint(fill, stroke, width)
        if radius:
            self._canvas.roundRect(*box, radius, bool(stroke), bool(fill))
        else:
            self._canvas.rect(*box, bool(stroke), bool(fill))

    def disc(
        self, box: Box, fill: str | None = None, stroke: str | None = None, width: float = 0.3
    ) -> None:
        self._paint(fill, stroke, width)
        self._canvas.circle(*box.centre, box.width / 2, bool(stroke), bool(fill))

    def line(
        self,
        *points: tuple[float, float],
        colour: str = "ink",
        width: float = 0.2,
        dash: tuple[float, ...] = (),
    ) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        self._paint(None, colour, width)
        self._canvas.setDash(list(dash))
        self._canvas.drawPath(path)
        self._canvas.setDash([])

    def draw(self, drawing: art.Drawing, box: Box, angle: float = 0) -> None:
        """As large as fits, centred. The PDF holds each drawing once, however often it shows."""
        left, top, width, height = drawing.box
        if drawing not in self._forms:
            self._forms[drawing] = self._record(drawing)
        with self.placed(*box.centre, min(box.width / width, box.height / height), angle):
            self._canvas.translate(-left - width / 2, -top - height / 2)
            for name, opacity in self._forms[drawing]:
                self._canvas.setFillAlpha(opacity)
                self._canvas.setStrokeAlpha(opacity)
                self._canvas.doForm(name)

    def picture(self, jpeg: bytes, box: Box) -> None:
        """Cropped to fill the box, sparing the top. A much wider or taller one is shown whole."""
        image = ImageReader(io.BytesIO(jpeg))
        across, down = image.getSize()
        whole, filling = sorted((box.width / across, box.height / down))
        scale = filling if filling < 1.4 * whole else whole
        width, height = across * scale, down * scale
        x = box.x - (width - box.width) / 2
        y = box.y - (height - box.height) / (4 if height > box.height else 2)
        with self.placed(x, y, clip=box):
            self._canvas.transform(1, 0, 0, -1, 0, height)
            self._canvas.drawImage(image, 0, 0, width, height)

    def _record(self, drawing: art.Drawing) -> list[tuple[str, float]]:
        """One form for each stretch of equal opacity, which ReportLab cannot set inside one."""
        left, top, width, height = map(round, drawing.box)
        forms: list[tuple[str, float]] = []
        for opacity, layers in groupby(drawing.layers, lambda layer: layer.opacity):
            name = f"art{len(self._forms)}.{len(forms)}"
            self._canvas.beginForm(
                name, left - width, top - height, left + 2 * width, top + 2 * height
            )
            self._round_corners()
            for layer in layers:
                self._layer(layer, drawing)
            self._canvas.endForm()
            forms.append((name, opacity))
        return forms

    def text(self, text: str, box: Box, style: Style, *, top: bool = False) -> float:
        """Wrap and shrink the text to fit, in the middle of the box or at its top.

        Returns the height that it took.
        """
        size, rows = fit(text, box, style)
        if style.align == "centre":
            rows = lines.evened(text, rows, style.face)
        step = size * style.leading
        y = box.y + (0 if top else (box.height - step * len(rows)) / 2) + step / 2 + size * 0.35
        self._paint(style.colour, None, 0)
        for index, row in enumerate(rows):
            spare = box.width - size * lines.width(row, style.face)
            x = box.x + spare * {"left": 0, "centre": 0.5, "right": 1}[style.align]
            for run in lines.runs(row, style.face):
                self._run(run, x, y + index * step, size)
                x += size * run.width
        return step * len(rows)

    def _run(self, run: lines.Run, x: float, y: float, size: float) -> None:
        if not run.font.shaped:
            letters = self._canvas.beginText()
            letters.setFont(run.font.name, size)
            letters.setTextTransform(1, 0, 0, -1, x, y)
            letters.textOut(run.text)
            self._canvas.drawText(letters)
            return
        font = shaper(run.font.name)
        for glyph in run.glyphs:
            with self.placed(x, y, size / font.face.upem):
                self._canvas.transform(1, 0, 0, -1, glyph.x, -glyph.y)
                self._canvas.drawPath(outlines.of_glyph(font, glyph.id), 0, 1, _NON_ZERO)

    def _layer(self, layer: art.Layer, drawing: art.Drawing) -> None:
        path = outlines.of_layer(layer)
        fill, stroke = drawing.paint(layer.fill), drawing.paint(layer.stroke)
        self._paint(fill, stroke, layer.width)
        for place in layer.places():
            self._canvas.saveState()
            self._canvas.transform(*place)
            self._canvas.drawPath(path, bool(stroke), bool(fill), _NON_ZERO)
            self._canvas.restoreState()

    def _paint(self, fill: str | None, stroke: str | None, width: float) -> None:
        if fill:
            self._canvas.setFillColor(_colour(fill))
        if stroke:
            self._canvas.setStrokeColor(_colour(stroke))
            self._canvas.setLineWidth(width)

    def _round_corners(self) -> None:
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)


def fit(text: str, box: Box, style: Style) -> tuple[float, list[str]]:
    """The largest size at which the text fits, in millimetres, and its lines at that size."""
    size = style.size * _POINT
    widest = max(lines.width(word, style.face) for word in re.split(r" |(?<=-)", text))
    if widest * size > box.width:
        # Smaller letters read better than a broken word, up to a point.
        size = max(0.999 * box.width / widest, min(size * 0.55, _READABLE * _POINT))
    while True:
        rows = lines.wrap(text, style.face, box.width / size)
        if size * style.leading * len(rows) <= box.height or size <= _SMALLEST * _POINT:
            return size, rows
        size *= 0.94


def _colour(name: str) -> Color:
    return HexColor(art.colour(name))
