"""Read a PDF back, as a printer would. Places are millimetres from the top left."""

from functools import cache

import pypdfium2
from PIL import ImageOps

from ofrenda.catalog import GAMES
from ofrenda.engine import OwnCard, OwnDeck
from ofrenda.printing import Order, make_pdf

POINTS_A_MM = 72 / 25.4


@cache
def printed(game, language="en", paper="a4", deck=None, options=None, **more):
    order = Order(game, options or GAMES[game].options(), language, paper, deck, **more)
    return pypdfium2.PdfDocument(make_pdf(order))


def deck_of(*names, hint="", mixed=False):
    return OwnDeck(tuple(OwnCard(name, hint) for name in names), mixed)


def text_of(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def part_of(pdf, title):
    """The pages from that bookmark to the next."""
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc()]
    at = [name for name, _ in marks].index(title)
    end = marks[at + 1][1] if at + 1 < len(marks) else len(pdf)
    return [pdf[index] for index in range(marks[at][1], end)]


def middles(page, word):
    """Where the word stands, each time that it does."""
    text = page.get_textpage()
    search, found = text.search(word, match_case=True), []
    while hit := search.get_next():
        left, bottom, _, top = text.get_charbox(hit[0], loose=True)
        right = text.get_charbox(hit[0] + hit[1] - 1, loose=True)[2]
        y = page.get_height() - (top + bottom) / 2
        found.append(((left + right) / 2 / POINTS_A_MM, y / POINTS_A_MM))
    return found


def ink(page, dots_a_mm=2):
    """A picture in which bare paper is 0 and black is 255."""
    return ImageOps.invert(page.render(scale=dots_a_mm / POINTS_A_MM).to_pil().convert("L"))
