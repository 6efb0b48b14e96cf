"""Flourishes that all three games share. Paper stays white: colour goes in small doses."""

import zlib
from math import atan, cos, degrees, pi, sin

from ofrenda import art
from ofrenda.family import Portrayed
from ofrenda.printing.box import Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.page import Page, Style, tint

SOFT = "#5d4d86"
"""For lesser text. The palette's own colours are made for a night sky, and fade on white."""
_LOOKS = 24


def skull_for(name: str) -> int:
    """Few enough looks to keep the PDF small, spread over every colour and detail."""
    return zlib.crc32(name.encode()) % _LOOKS * 85


def portrait(page: Page, box: Box, person: Portrayed) -> None:
    """Their picture in a frame, with marigolds at its foot. With no picture, a candle."""
    edge = box.width / 22
    page.rect(box, tint("violet", 0.35), "marigold", edge / 2, radius=edge)
    if person.picture:
        page.picture(person.picture, box.inset(edge))
    else:
        wreath(page, box.middle(box.width * 0.88, box.width * 0.88), "marigold", 16, box.width / 8)
        page.draw(art.ornament("candle"), box.middle(box.width / 2, box.width / 2))
    for x in (box.x + edge, box.right - edge):
        page.draw(art.ornament("marigold"), around(x, box.bottom - 1.5 * edge, 5 * edge))


def papel_picado(page: Page, box: Box, count: int, first: int = 0) -> None:
    """A string of flags that sags across the box."""
    step = box.width / count
    width = step * 0.88
    height = width * art.flag(0).box[3] / art.flag(0).box[2]
    sag = max(box.height - height, 0)

    def along(share: float) -> tuple[float, float]:
        return box.x + share * box.width, box.y + sag * (1 - (2 * share - 1) ** 2)

    page.line(*(along(point / 24) for point in range(25)), colour=SOFT, width=step / 70)
    for index in range(count):
        share = (index + 0.5) / count
        with page.placed(*along(share), angle=degrees(atan(4 * sag * (1 - 2 * share) / box.width))):
            page.draw(art.flag(first + index), Box(-width / 2, 0, width, height))


def garland(page: Page, box: Box, middle: art.Drawing) -> None:
    """Candles and marigolds on either side of a drawing, all standing on the box's bottom."""
    x, tall = box.centre[0], box.height
    for side in (-1, 1):
        for name, out, size in (
            ("candle", 0.80, 0.78),
            ("candle", 1.26, 0.58),
            ("marigold", 0.57, 0.32),
            ("marigold", 1.03, 0.27),
            ("marigold", 1.48, 0.22),
        ):
            spot = around(x + side * out * tall, box.bottom - size * tall / 2, size * tall)
            page.draw(art.ornament(name), spot)
    page.draw(middle, box)


def frame(page: Page, box: Box, colour: str) -> Box:
    """A card's border, far enough from the edge to forgive a crooked cut. Returns its inside."""
    page.rect(box.inset(2.4), stroke=colour, width=0.7, radius=3)
    return box.inset(4.4)


def wreath(page: Page, box: Box, colour: str, petals: int, size: float) -> None:
    x, y = box.centre
    petal, radius = art.ornament("petal").painted(marigold=colour), (box.width - size) / 2
    for index in range(petals):
        turn = 2 * pi * index / petals
        spot = around(x + radius * sin(turn), y - radius * cos(turn), size)
        page.draw(petal, spot, degrees(turn))


def card_back(page: Page, box: Box, emblem: art.Drawing, colour: str, label: str) -> None:
    """Nothing comes near the edge, so a printer that is a little off marks no card."""
    size = box.width * 0.74
    ring = around(box.centre[0], box.y + box.height * 0.43, size)
    page.disc(ring.inset(size * 0.15), fill=tint(colour, 0.16))
    wreath(page, ring, colour, petals=20, size=size / 8)
    page.draw(emblem, ring.inset(size * 0.25))
    name = Box(ring.x, ring.bottom + 1.5, size, box.height * 0.14)
    page.text(label, name, Style(box.width * 0.27, Face.DISPLAY, leading=1))
