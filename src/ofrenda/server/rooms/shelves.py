"""The decks within someone's reach: their browser's, and those of the family that they keep."""

from typing import NamedTuple

from ofrenda.family import shelf
from ofrenda.room.records import Evening
from ofrenda.store import Store
from ofrenda.store.interface import DeckSummary
from ofrenda.store.records import SavedDeck


class Shelves(NamedTuple):
    """A family's deck is a copy under the same id. The browser's own comes first."""

    store: Store
    key: str
    family: str | None = None

    @property
    def owners(self) -> tuple[str, ...]:
        return (self.key, self.family) if self.family else (self.key,)

    async def listing(self) -> list[DeckSummary]:
        found: dict[str, DeckSummary] = {}
        for owner in self.owners:
            for deck in await self.store.decks(owner):
                found.setdefault(deck.id, deck)
        return list(found.values())

    async def deck(self, deck_id: str) -> SavedDeck | None:
        for owner in self.owners:
            if deck := await self.store.deck(owner, deck_id):
                return deck
        return None


async def shelves_of(store: Store, evening: Evening | None, key: str) -> Shelves:
    if evening and evening.family and (stored := await store.families.load(evening.family)):
        keeper = stored.family.keeper
        if key == keeper if keeper else evening.is_host(key):
            return Shelves(store, key, shelf(evening.family))
    return Shelves(store, key)
