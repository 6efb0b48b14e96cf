"""A family's altar on paper. Its two wings fold back, so that it stands on the real one."""

import io
from collections.abc import Sequence
from itertools import pairwise
from textwrap import shorten

from ofrenda import art
from ofrenda.family import Altar, Portrayed
from ofrenda.locales import LanguageCode
from ofrenda.printing.box import PAPERS, Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.order import Paper
from ofrenda.printing.ornaments import SOFT, papel_picado, portrait
from ofrenda.printing.page import Page, Style, tint
from ofrenda.printing.wording import words

_TO_A_SHEET = 10
_WING = 36
_MARGIN = 8
_CLOTHS = ("magenta", "violet")
_LONGEST_STORY = 900
"""As much of a story as a sheet holds in type that can be read."""


def pdf(altar: Altar, language: LanguageCode, paper: Paper) -> bytes:
    said, file, upright = words(language, "altar"), io.BytesIO(), PAPERS[paper]
    title = altar.name or said["title"]
    page = Page(file, Box(0, 0, upright.height, upright.width), title, language, both_sides=False)
    for people in _shared_out(altar.people, -(-len(altar.people) // _TO_A_SHEET)):
        with page.new():
            _wings(page, said["fold"])
            face = page.box.inset(_WING + 5, _MARGIN)
            papel_picado(page, face.band(0, 21), 13)
            page.text(title, face.band(22, 14), Style(30, Face.DISPLAY, "plum"))
            _tiers(page, face.band(38, face.height - 38), people)
    page.save()
    return file.getvalue()


def _shared_out(people: Sequence[Portrayed], count: int) -> list[Sequence[Portrayed]]:
    """Evenly, with the larger shares last."""
    edges = [len(people) * at // count for at in range(count + 1)]
    return [people[first:end] for first, end in pairwise(edges)]


def _tiers(page: Page, box: Box, people: Sequence[Portrayed]) -> None:
    rows = _shared_out(people, 1 if len(people) <= 3 else 2)
    for level, (row, tier) in enumerate(zip(rows, box.grid(1, len(rows)), strict=True)):
        alone = len(rows) == 1
        tier = tier.inset(8 * (len(rows) - 1 - level), 0)
        cloth = tier.band(0.6 * tier.height, 0.4 * tier.height)
        page.rect(cloth, tint(_CLOTHS[level], 0.1))
        page.rect(cloth.band(0, 1.4), _CLOTHS[level])
        shelf = tier.band(0, tier.height - cloth.height)
        for person, spot, label in zip(
            row, shelf.grid(len(row)), cloth.grid(len(row)), strict=True
        ):
            _stand(page, spot, person)
            _tell(page, label.inset(2, 2.5), person, with_story=alone)


def _stand(page: Page, spot: Box, person: Portrayed) -> None:
    height = min(spot.height - 3, (spot.width - 6) * 1.25)
    frame = spot.band(-height - 1, height).middle(height / 1.25, height)
    portrait(page, frame, person)
    if (spare := min((spot.width - frame.width) / 2 - 2, 18)) > 5:
        for x in (frame.x - 2 - spare / 2, frame.right + 2 + spare / 2):
            page.draw(
                art.ornament("candle"),
                Box(x - spare / 2, spot.bottom - 2 * spare, spare, 2 * spare),
            )


def _tell(page: Page, box: Box, person: Portrayed, *, with_story: bool) -> None:
    story = shorten(person.story, min(_LONGEST_STORY, int(5 * box.width)), placeholder="…")
    loved = shorten(" · ".join(person.traits), int(2 * box.width), placeholder="…")
    large = 1.4 if with_story else 1
    y = page.text(
        person.name, box.band(0, 9 * large), Style(14 * large, Face.DISPLAY, leading=1), top=True
    )
    for text, most, style in (
        (person.years, 4 * large, Style(8 * large, Face.BOLD, SOFT)),
        (loved or ("" if with_story else person.hint), 11, Style(8 * large, colour="plum")),
        ((story or person.hint) if with_story else "", box.height, Style(11, leading=1.3)),
    ):
        if text:
            y += 1 + page.text(
                text, box.band(y + 1, min(most, box.height - y - 1)), style, top=True
            )


def _wings(page: Page, hint: str) -> None:
    things = art.data("altar")
    sides = (
        (_WING, page.box.strip(_MARGIN, _WING - _MARGIN - 3), ("monarch", "copal", "bread")),
        (
            page.box.width - _WING,
            page.box.strip(-_WING + 3, _WING - _MARGIN - 3),
            ("monarch", "cup", "oranges"),
        ),
    )
    for fold, wing, names in sides:
        ends = (fold, _MARGIN), (fold, page.box.bottom - _MARGIN)
        page.line(*ends, colour=SOFT, width=0.3, dash=(0.01, 2))
        spots = wing.inset(0, _MARGIN + 14).grid(1, 2 * len(names))
        for name, spot, below in zip(names, spots[::2], spots[1::2], strict=True):
            page.draw(art.drawing(things[name]["box"], things[name]["layers"]), spot)
            page.draw(art.ornament("marigold"), around(*below.centre, 13))
        page.text(hint, wing.band(-_MARGIN - 12, 12), Style(7, colour=SOFT))
