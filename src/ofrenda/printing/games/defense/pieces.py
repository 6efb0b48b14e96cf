"""Tokens, whose bases are the game's own size, and cards."""

from functools import partial
from typing import Any

from ofrenda import art
from ofrenda.games.defense.board import BASE
from ofrenda.games.defense.cards import GHOULS, JACK, Card, Suit, full_deck
from ofrenda.games.defense.options import Theme
from ofrenda.games.defense.tuning import HEROES, Combat, Tuning
from ofrenda.printing.box import Box, around
from ofrenda.printing.fonts import Face
from ofrenda.printing.games.defense import figures
from ofrenda.printing.games.defense.village import FULL_SIZE
from ofrenda.printing.ornaments import SOFT, card_back, frame
from ofrenda.printing.page import Page, Style, tint
from ofrenda.printing.sheets import Grid, Painter, Piece

TOKENS = Grid(BASE * FULL_SIZE, BASE * FULL_SIZE, 7, 9)
_SEATS = range(HEROES[-1])
_HIGH_RANKS = (8, 9, 10)


def tokens(theme: Theme, sets: list[int], tuning: Tuning) -> list[Piece]:
    """Turned over, a hero is down, a big ghoul is a small one, and a tough monster is hurt."""
    offerings = max(
        layout.pile_size * len(layout.piles) // len(layout.heroes) for layout in tuning.layouts
    )
    made = []
    for seat in _SEATS:
        colour = art.skull_colour(seat)
        offering = partial(_token, figures.prop(theme, "offering"), colour, art.skull(seat))
        made.append(_woundable(partial(_token, figures.hero(seat), colour, None)))
        made += [Piece(offering, offering)] * offerings
    smalls, bigs = map(max, zip(*(ghouls(size, tuning.combat) for size in sets), strict=True))
    for suit in Suit:
        made += [_woundable(_monster(theme, suit))] * (smalls if suit is GHOULS else max(sets))
    big = Piece(_monster(theme, GHOULS, big=True), _monster(theme, GHOULS))
    return made + [big] * bigs


def ghouls(set_size: int, combat: Combat) -> tuple[int, int]:
    """How many of a set are small, and how many big."""
    bigs = set_size // combat.big_every
    return set_size - bigs * combat.big_worth, bigs


def _monster(theme: Theme, suit: Suit, big: bool = False) -> Painter:
    colour = "gold" if big else figures.suit_paints(suit)["main"]
    return partial(_token, figures.monster(theme, suit, big), colour, figures.pip(suit))


def _token(
    figure: art.Drawing, colour: str, badge: art.Drawing | None, page: Page, box: Box
) -> None:
    page.disc(box.inset(1.3), tint(colour, 0.14), colour, 0.9)
    page.draw(figure, box.inset(3.8))
    if badge:
        spot = around(box.right - 6, box.bottom - 6, 7)
        page.disc(spot, "white", colour, 0.4)
        page.draw(badge, spot.inset(0.9))


def _woundable(front: Painter) -> Piece:
    def back(page: Page, box: Box) -> None:
        front(page, box)
        _, start, _, end = box.inset(5.6).corners
        page.line(start, end, colour="white", width=2.8)
        page.line(start, end, colour="ink", width=1.3)

    return Piece(front, back)


def cards(said: dict[str, Any], theme: Theme, combat: Combat) -> list[Piece]:
    back = partial(card_back, emblem=art.skull(3), colour="violet", label=said["monsters"])
    made = [Piece(partial(_card, said, theme, card), back) for card in full_deck(_HIGH_RANKS)]
    for seat in _SEATS:
        colour, hero = art.skull_colour(seat), figures.hero(seat)
        hero_back = partial(card_back, emblem=hero, colour=colour, label=said["hero"])
        made.append(Piece(partial(_hero_card, said, seat, combat), hero_back))
    return made


def _card(said: dict[str, Any], theme: Theme, card: Card, page: Page, box: Box) -> None:
    if card.suit is None:
        inside = frame(page, box, "marigold")
        page.text(said["joker"], inside.band(1, 8), Style(16, Face.DISPLAY))
        page.draw(art.mascot(), inside.band(12, 25))
        page.text(said["free_turn"], inside.band(-14, 13), Style(8.5))
        return
    paints = figures.suit_paints(card.suit)
    inside = frame(page, box, paints["main"])
    rank = str(card.rank) if card.brings else "JQK"[card.rank - JACK]
    page.text(rank, inside.band(0, 11).inset(1, 0), Style(26, Face.DISPLAY, paints["deep"], "left"))
    page.draw(figures.pip(card.suit), inside.band(0.5, 10).strip(-10, 10))
    page.draw(figures.monster(theme, card.suit), inside.band(12, 28))
    effect = said["brings"].format(count=card.brings) if card.brings else said["brings_none"]
    page.text(effect, inside.band(-12, 11), Style(8.5))


def _hero_card(said: dict[str, Any], seat: int, combat: Combat, page: Page, box: Box) -> None:
    colour = art.skull_colour(seat)
    inside = frame(page, box, colour)
    page.draw(figures.hero(seat), inside.band(1, 27))
    page.text(said["shots"], inside.band(31, 7), Style(8.5, Face.BOLD, SOFT))
    for wounds, spot in enumerate(inside.band(40, 11).grid(combat.wounds)):
        circle = spot.middle(10.5, 10.5)
        page.disc(circle, tint(colour, 0.14), colour, 0.5)
        page.text(str(max(combat.shots - wounds, 0)), circle, Style(15, Face.DISPLAY))
