"""Bind a game's sheets into one PDF, behind a cover and a page of rules."""

import io
from functools import partial
from importlib import import_module

from ofrenda.engine import is_for_children
from ofrenda.printing.box import PAPERS
from ofrenda.printing.front_matter import cover, rule_sheet
from ofrenda.printing.kit import Kit
from ofrenda.printing.lines import unprintable
from ofrenda.printing.order import NoSuchPart, Order, Plan, PlannedPart, kit_module
from ofrenda.printing.ornaments import SOFT
from ofrenda.printing.page import Page, Style
from ofrenda.printing.sheets import Part


class Book:
    def __init__(self, order: Order) -> None:
        if order.deck and is_for_children(order.options):
            order = order._replace(deck=order.deck.for_children())
        self._order, self._said = order, order.words
        self._kit: Kit = import_module(kit_module(order.game)).kit(order)
        rules = partial(rule_sheet, self._kit, self._said)
        self._parts = [
            Part("cover", self._said["cover"], 1, [self._cover]),
            Part("rules", self._said["how_to_play"], 1, [rules]),
            *(part for part in self._kit.parts if part.pieces),
        ]
        ids = [part.id for part in self._parts]
        if unknown := [wanted for wanted in order.only if wanted not in ids]:
            raise NoSuchPart(unknown[0], ", ".join(ids))
        self._pages: dict[str, range] = {}
        first = 1
        for part in self._parts:
            if part.id in order.only if order.only else not part.on_request:
                first += len(part.sides) > 1 and first % 2 == 0  # a front goes on a sheet's front
                self._pages[part.id] = range(first, first := first + len(part.sides))
        self._chosen = [part for part in self._parts if part.id in self._pages]

    def plan(self) -> Plan:
        order = self._order
        texts = [(person.name, person.hint) for person in order.remembered if person.plays]
        texts += [(card.name, card.hint) for card in (order.deck.cards if order.deck else ())]
        return Plan(
            tuple(
                PlannedPart(part.id, part.title, len(part.sides), part.id in self._pages)
                for part in self._parts
            ),
            self._pages[self._chosen[-1].id][-1],
            tuple(name for name, hint in texts if unprintable(name + hint)),
        )

    def pdf(self) -> bytes:
        file, title = io.BytesIO(), self._said["title"]
        page = Page(file, PAPERS[self._order.paper], title, self._order.language)
        footer = page.box.middle(180, 269).band(-3, 3)
        for part in self._chosen:
            numbers = self._pages[part.id]
            if page.number < numbers[0]:
                with page.new():
                    pass
            for number, side in zip(numbers, part.sides, strict=True):
                with page.new(part.title if number == numbers[0] else ""):
                    side(page)
                    if part in self._kit.parts:
                        label = f"{title} · {part.title} · {number}"
                        page.text(label, footer, Style(6.5, colour=SOFT))
        page.save()
        return file.getvalue()

    def _cover(self, page: Page) -> None:
        inside = [(part, self._pages[part.id]) for part in self._chosen[1:]]
        cover(page, self._kit, self._said, inside)
