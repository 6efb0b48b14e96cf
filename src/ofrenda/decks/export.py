"""A deck as the clean CSV that the reader turns back into the same deck."""

import csv
import io
from collections.abc import Iterable

from ofrenda.decks.cards import traits_cell
from ofrenda.decks.cells import guard
from ofrenda.decks.choices import CHARACTER_COLUMNS
from ofrenda.engine import DeckKind, OwnCard


def export(cards: Iterable[OwnCard], kind: DeckKind) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["word"] if kind == "words" else CHARACTER_COLUMNS)
    for card in cards:
        cells = [card.name, card.hint, traits_cell(card.traits), "yes" if card.young else "no"]
        writer.writerow(map(guard, cells[:1] if kind == "words" else cells))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles the accents
