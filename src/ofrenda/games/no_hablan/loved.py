"""Forbidden words from the things that a family's own dead loved."""

import unicodedata
from itertools import chain, zip_longest

from ofrenda.engine import IllegalMove, Rng, Setup, freshest_first
from ofrenda.games.no_hablan import referee, words
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.pieces import House
from ofrenda.language import fold


def mixed_in(
    deck: tuple[Card, ...], count: int, setup: Setup, house: House, rng: Rng
) -> list[Card]:
    """`count` word cards, up to half of them from the altar and the rest from the deck."""
    cards: dict[str, Card] = {}
    for card in _in_turn(setup, house, rng):
        cards.setdefault(fold(card.word), card)
    seen = set(setup.seen)
    unseen_first = sorted(cards.values(), key=lambda card: card.word in seen)
    loved = unseen_first[: count // 2]
    taken = {fold(card.word) for card in loved}
    rest = [card for card in deck if fold(card.word) not in taken]
    return list(freshest_first([*loved, *rest][:count], lambda card: card.word, setup.seen, rng))


def _in_turn(setup: Setup, house: House, rng: Rng) -> list[Card]:
    """One thing of each person's, then a second of each, so that nobody is crowded out."""
    by_person = [
        [
            Card(Kind.WORD, word, person.person, words.twin(word, house))
            for thing in rng.shuffled(person.traits)
            if (word := _as_word(thing, house))
        ]
        for person in rng.shuffled(setup.remembered)
    ]
    return [card for card in chain(*zip_longest(*by_person)) if card]


def _as_word(thing: str, house: House) -> str | None:
    """Without emoji, punctuation or an article. None unless it could go on a Blank card."""
    kept = (c if c.isalnum() or c in "'’-" else " " for c in unicodedata.normalize("NFC", thing))
    parts = "".join(kept).split()
    if parts and parts[0].lower() in words.determiners(house.language):
        del parts[0]
    try:
        return referee.invented(" ".join(parts), (), house)
    except IllegalMove:
        return None
