"""Fiesta de los Muertos: skull slates, constraints and characters."""

from functools import partial
from typing import Any

import msgspec

from ofrenda import art
from ofrenda.engine import OwnCard, Rng
from ofrenda.family import Portrayed
from ofrenda.games.fiesta import cards
from ofrenda.language import fold
from ofrenda.printing.box import Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.kit import Kit
from ofrenda.printing.order import Order
from ofrenda.printing.ornaments import (
    SOFT,
    card_back,
    frame,
    garland,
    papel_picado,
    portrait,
    skull_for,
)
from ofrenda.printing.page import Page, Style, tint
from ofrenda.printing.sheets import SMALL_CARDS, Grid, Piece, part

_SLATES = Grid(90, 124, 2, 2)
_MOST_SKULLS = 8
_TEETH = 4
_FLAP = 19


def kit(order: Order) -> Kit:
    said = order.words
    slate = Piece(partial(_slate, said), partial(_slate_back, said))
    constraint_back = partial(
        card_back, emblem=art.ornament("candle"), colour="turquoise", label=said["constraint"]
    )
    constraints = [
        Piece(partial(_constraint, said, card), constraint_back)
        for card in cards.constraints(order.language)
    ]
    back = partial(card_back, emblem=art.mascot(), colour="marigold", label=said["title"])
    characters = [Piece(partial(_character, card), back) for card in _characters(order)]
    family = [Piece(partial(_remembered, one), back) for one in order.remembered if one.plays]
    parts = [
        part(said, "slates", _SLATES, [slate] * _MOST_SKULLS),
        part(said, "constraints", SMALL_CARDS, constraints),
        part(said, "family", SMALL_CARDS, family),
        part(said, "characters", SMALL_CARDS, characters),
    ]
    return Kit(art.mascot(), parts, {})


def _characters(order: Order) -> list[OwnCard | cards.Character]:
    """The family's first, then ours in no order, so that a few sheets make a fair deck."""
    portrayed = {fold(person.name) for person in order.remembered if person.plays}
    own = [c for c in (order.deck.cards if order.deck else ()) if fold(c.name) not in portrayed]
    if order.deck and not order.deck.mixed:
        return list(own)
    taken = portrayed | {fold(card.name) for card in own}
    ours = [
        card
        for card in Rng("print", 0).shuffled(cards.characters(order.language))
        if fold(card.name) not in taken and (card.young or not order.options.young)
    ]
    return [*own, *ours]


def _character(card: OwnCard | cards.Character, page: Page, box: Box) -> None:
    number = skull_for(card.name)
    colour = art.skull_colour(number)
    inside = frame(page, box, colour)
    page.draw(art.skull(number), inside.band(0.6, 14))
    if card.young:
        page.draw(art.ornament("marigold"), inside.band(0, 7).strip(-7, 7))
    name = inside.band(16, 20 if card.hint else 33)
    page.text(card.name, name, Style(16, Face.DISPLAY, leading=1.05))
    if card.hint:
        for dot in inside.band(36.6, 1).middle(9, 1).grid(3):
            page.disc(dot.middle(1, 1), fill=colour)
        page.text(card.hint, inside.band(-15, 15), Style(8, colour=SOFT, leading=1.15))


def _remembered(person: Portrayed, page: Page, box: Box) -> None:
    inside = frame(page, box, "marigold")
    portrait(page, inside.band(0.6, 29).middle(25, 29), person)
    page.text(person.name, inside.band(30.5, 8.5), Style(13, Face.DISPLAY, leading=1))
    page.text(person.years, inside.band(39, 3.2), Style(7, Face.BOLD, SOFT))
    page.text(person.hint, inside.band(-10.8, 10.8), Style(7.5, colour=SOFT, leading=1.1))


def _constraint(said: dict[str, Any], card: cards.Constraint, page: Page, box: Box) -> None:
    fields = msgspec.to_builtins(card)
    kind = fields.pop("type")
    (value,) = fields.values()
    big = said["themes"][value] if kind == "on_theme" else str(value).upper()
    before, _, after = said["kinds"][kind].partition("|")
    inside = frame(page, box, "turquoise")
    papel_picado(page, inside.band(0, 9), 5, first=len(big))
    page.text(before, inside.band(13, 9), Style(9.5, Face.BOLD, SOFT))
    size = 50 if len(big) <= 2 else 21
    page.text(big, inside.band(22, 22), Style(size, Face.DISPLAY, leading=1.05))
    page.text(after, inside.band(43, 6), Style(9.5, Face.BOLD, SOFT))


def _slate(said: dict[str, Any], page: Page, box: Box) -> None:
    face, x = box.band(2, 82), box.centre[0]
    page.draw(art.slate(), face)
    banner = around(x, face.y + 17.5, 76, 18)
    page.rect(banner, "white", "magenta", 0.9, radius=5)
    page.text(said["word"], banner.band(1, 3.5), Style(7, Face.BOLD, SOFT))
    for side in (-1, 1):  # a crown of marigolds
        for out, down, size in ((36, 1, 11), (27, -2, 8), (38.5, 9.5, 7.5)):
            page.draw(art.ornament("marigold"), around(x + side * out, banner.y + down, size))
    jaw = around(x, face.y + 70, 34, 10.5)
    for number, tooth in enumerate(jaw.grid(_TEETH), start=1):
        page.rect(tooth, "white", "ink", 0.7, radius=2.4)
        page.text(str(number), tooth, Style(13, Face.DISPLAY, tint("ink", 0.3)))

    secret, flap = box.band(-2 * _FLAP, _FLAP), box.band(-_FLAP, _FLAP)
    page.rect(secret.inset(6, 2), stroke="marigold", width=0.6, radius=3)
    page.text(said["who"], secret.inset(9, 3).band(0, 3.5), Style(7, Face.BOLD, SOFT, "left"))
    page.line((flap.x + 2, flap.y), (flap.right - 2, flap.y), colour=SOFT, dash=(2, 1.5))
    page.text(said["fold"], flap.inset(8, 3), Style(9, colour=SOFT))


def _slate_back(said: dict[str, Any], page: Page, box: Box) -> None:
    garland(page, box.band(24, 22), art.mascot())
    page.text(said["title"], box.band(49, 9), Style(17, Face.DISPLAY))
    # Flowers on both sides of the fold, so that the name does not show through.
    for spot in box.band(-2 * _FLAP, _FLAP).inset(6, 3).grid(6):
        page.draw(art.ornament("marigold"), spot.inset(0.5))
    with page.placed(*box.band(-_FLAP, _FLAP).centre, angle=180):
        papel_picado(page, around(0, 0, 78, 13), 7)
