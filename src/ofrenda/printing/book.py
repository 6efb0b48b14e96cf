"""Bind a game's sheets into one PDF, behind a cover and a page of rules."""

import io

from ofrenda.catalog import GAMES
from ofrenda.engine import OwnDeck, Record
from ofrenda.locales import LanguageCode
from ofrenda.printing import Paper, front_matter
from ofrenda.printing.box import INCH, Box
from ofrenda.printing.games import defense, fiesta, no_hablan
from ofrenda.printing.kit import Order
from ofrenda.printing.ornaments import SOFT
from ofrenda.printing.page import Page, Style
from ofrenda.printing.wording import words

PAPERS = {"a4": Box(0, 0, 210, 297), "letter": Box(0, 0, 8.5 * INCH, 11 * INCH)}
KITS = {"fiesta": fiesta.kit, "no-hablan": no_hablan.kit, "defense": defense.kit}


def bind(
    game: str, language: LanguageCode, paper: Paper, deck: OwnDeck | None, options: Record | None
) -> bytes:
    said = words(language, "common") | words(language, game)
    kit = KITS[game](Order(language, said, deck, options or GAMES[game].options()))
    file = io.BytesIO()
    page = Page(file, PAPERS[paper], said["title"], language)
    with page.new(said["print_and_play"]):
        front_matter.cover(page, kit, said)
    with page.new(said["how_to_play"]):
        front_matter.rule_sheet(page, kit, said)
    number = front_matter.PAGES
    for part in kit.parts:
        for index, side in enumerate(part.sides):
            number += 1
            with page.new("" if index else part.title):
                side(page)
                footer = page.box.middle(180, 269).band(-3, 3)
                label = f"{said['title']} · {part.title} · {number}"
                page.text(label, footer, Style(6.5, colour=SOFT))
    page.save()
    return file.getvalue()
