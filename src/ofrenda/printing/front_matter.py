"""The first sheet: a cover that says how to print, and the rules on its back."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from ofrenda import art
from ofrenda.printing.box import INCH, Box
from ofrenda.printing.fonts import Face
from ofrenda.printing.kit import Kit
from ofrenda.printing.ornaments import SOFT, garland, papel_picado
from ofrenda.printing.page import Page, Style, fit, tint
from ofrenda.printing.sheets import Part

_HEADING = Style(15, Face.DISPLAY, "plum", "left")
_BODY = Style(10.5, align="left", leading=1.3)
_COLUMN = 86


def cover(page: Page, kit: Kit, said: dict[str, Any], inside: Sequence[tuple[Part, range]]) -> None:
    area = page.box.middle(180, 252)
    papel_picado(page, area.band(0, 30), 9)
    garland(page, area.band(40, 46), kit.emblem)
    page.text(said["title"], area.band(91, 19), Style(42, Face.DISPLAY))
    page.text(said["tagline"], area.band(110, 9), Style(14, colour=SOFT))
    left, right = area.band(130, 98).strip(0, 80), area.band(130, 98).strip(-90, 90)
    _contents(page, inside, said, left)
    page.text(said["how_to_print"], right.band(0, 8), _HEADING)
    y = 10.0
    for number, step in enumerate(said["steps"], start=1):
        dot = right.band(y - 0.6, 6).strip(0, 6)
        page.disc(dot, fill="marigold")
        page.text(str(number), dot, Style(10, Face.DISPLAY))
        y += page.text(step, right.band(y, 30).strip(9, 81), _BODY, top=True) + 3.5
    _scale_check(page, area.band(-24, 12), said["scale_check"])
    page.text(said["credit"], area.band(-8, 8), Style(8, colour=SOFT))


def _contents(
    page: Page, rows: Sequence[tuple[Part, range]], said: dict[str, Any], box: Box
) -> None:
    page.text(said["inside"], box.band(0, 8), _HEADING)
    page.text(said["pages"], box.band(2, 6), Style(8, colour=SOFT, align="right"))
    for index, (part, numbers) in enumerate(rows):
        title = part.title + (f" ({part.pieces})" if part.pieces > 1 else "")
        pages = f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
        row = box.band(9 + 7 * index, 7)
        page.text(title, row.strip(0, 64), _BODY)
        page.text(pages, row.strip(-16, 16), Style(10.5, Face.BOLD, align="right"))
        page.line((row.x, row.bottom), (row.right, row.bottom), colour=tint("violet", 0.6))
    y = 15 + 7 * len(rows)
    page.text(said["also_needed"], box.band(y, 8), _HEADING)
    page.text(said["needs"], box.band(y + 9, box.height - y - 9), _BODY, top=True)


def _scale_check(page: Page, box: Box, label: str) -> None:
    bar = box.middle(4 * INCH, box.height).band(0, 3)
    for index, inch in enumerate(bar.grid(4)):
        page.rect(inch, "turquoise" if index % 2 else None, "ink", 0.2)
    page.text(label, box.band(4, 5), Style(8.5))


def rule_sheet(kit: Kit, said: dict[str, Any], page: Page) -> None:
    area = page.box.inset((page.box.width - 180) / 2, 14)
    page.draw(kit.emblem, area.band(0, 20).strip(0, 20))
    heading = area.band(0, 20).strip(24, 156)
    page.text(said["title"], heading.band(0, 13), Style(27, Face.DISPLAY, align="left"))
    page.text(said["tagline"], heading.band(13, 6), Style(11, colour=SOFT, align="left"))
    papel_picado(page, area.band(23, 7), 26)
    two_columns(page, area.band(35, area.height - 35), said["rules"], kit.figures)


def two_columns(
    page: Page, body: Box, rules: Sequence[Mapping[str, str]], figures: Mapping[str, object]
) -> None:
    sections = [(rule["title"], rule["text"].format(**figures)) for rule in rules]
    style, split = _balance(sections, body.height)
    for left, column in ((0, sections[:split]), (-_COLUMN, sections[split:])):
        box, y = body.strip(left, _COLUMN), 0.0
        for title, text in column:
            page.draw(art.ornament("marigold"), box.band(y, 6.5).strip(0, 4.6))
            page.text(title, box.band(y, 6.5).strip(6.2, 79), _HEADING._replace(size=13.5))
            y += 7.2
            for paragraph in text.splitlines():
                y += page.text(paragraph, box.band(y, body.height), style, top=True) + 1.3
            y += 2.5


def _balance(sections: Sequence[tuple[str, str]], height: float) -> tuple[Style, int]:
    """The largest type at which the rules fit two columns, and where the second begins."""
    style = _BODY._replace(size=12)
    while True:
        ends = list(accumulate(_height(text, style) for _, text in sections))
        tallest, split = min((max(end, ends[-1] - end), at + 1) for at, end in enumerate(ends))
        if tallest <= height:
            return style, split
        style = style._replace(size=style.size - 0.25)


def _height(text: str, style: Style) -> float:
    paragraphs = [fit(line, Box(0, 0, _COLUMN, 999), style) for line in text.splitlines()]
    return 9.7 + sum(size * style.leading * len(rows) + 1.3 for size, rows in paragraphs)
