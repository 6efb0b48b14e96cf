"""A stored deck, as JSON. A field may be added with a default, and is never renamed."""

from ofrenda.engine import DeckKind, OwnCard, Record


class SavedDeck(Record, frozen=True):
    id: str
    name: str
    kind: DeckKind
    cards: tuple[OwnCard, ...]
