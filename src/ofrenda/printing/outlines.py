"""PDF paths, from a drawing's layers and from a font's glyphs."""

import re

import uharfbuzz  # type: ignore[import-untyped]
from reportlab.pdfgen.pathobject import PDFPathObject

from ofrenda.art import Layer

_STEP = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBER = re.compile(r"-?\d*\.?\d+(?:e-?\d+)?")
_NUMBERS_A_STEP = {"M": 2, "L": 2, "Q": 4, "C": 6}


class _Pen:
    def __init__(self) -> None:
        self.path = PDFPathObject()
        self._at: tuple[float, ...] = (0, 0)

    def step(self, command: str, *numbers: float) -> None:
        match command:
            case "M":
                self.path.moveTo(*numbers)
            case "L":
                self.path.lineTo(*numbers)
            case "C":
                self.path.curveTo(*numbers)
            case "Q":  # PDF has only cubic curves
                pull, end = numbers[:2], numbers[2:]
                near = [
                    (a + 2 * b) / 3 for p in (self._at, end) for a, b in zip(p, pull, strict=True)
                ]
                self.step("C", *near, *end)
            case "Z":
                self.path.close()
        self._at = numbers[-2:] or self._at


def of_layer(layer: Layer) -> PDFPathObject:
    pen = _Pen()
    if layer.r:
        pen.path.circle(0, 0, layer.r)
    for command, text in _STEP.findall(layer.d):
        numbers = [float(number) for number in _NUMBER.findall(text)]
        if command == "Z":
            pen.step(command)
            continue
        each = _NUMBERS_A_STEP[command]
        for at in range(0, len(numbers), each):
            pen.step("L" if at and command == "M" else command, *numbers[at : at + each])
    return pen.path


def of_glyph(font: uharfbuzz.Font, glyph: int) -> PDFPathObject:
    pen, calls = _Pen(), uharfbuzz.DrawFuncs()
    # HarfBuzz passes our own argument last.
    calls.set_move_to_func(lambda *args: pen.step("M", *args[:-1]))
    calls.set_line_to_func(lambda *args: pen.step("L", *args[:-1]))
    calls.set_quadratic_to_func(lambda *args: pen.step("Q", *args[:-1]))
    calls.set_cubic_to_func(lambda *args: pen.step("C", *args[:-1]))
    calls.set_close_path_func(lambda _: pen.step("Z"))
    font.draw_glyph(glyph, calls, None)
    return pen.path
