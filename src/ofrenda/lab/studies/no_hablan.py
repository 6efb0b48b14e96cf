"""Who drew what and went on to win, and how lives came and went."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ofrenda.engine import Seat
from ofrenda.games.no_hablan import tuning
from ofrenda.games.no_hablan.cards import DECK_OF, Card
from ofrenda.games.no_hablan.events import Drew, Gained, Lost, Swapped
from ofrenda.lab.playout import Turn
from ofrenda.lab.statistics import Tally
from ofrenda.lab.studies import Study


def observe(turns: Sequence[Turn], tally: Tally) -> None:
    winner = turns[-1].match.state.winner
    for seat, card in _draws(turns):
        tally.add("drew", card.kind, seat == winner)
        tally.add("drew from", DECK_OF[card.kind], seat == winner)
    for turn in turns:
        for event in turn.match.events:
            if isinstance(event, Gained):
                tally.count("gained", event.source, event.lives)
            elif isinstance(event, Lost):
                tally.count("lost", event.source)


def _draws(turns: Sequence[Turn]) -> Iterator[tuple[Seat, Card]]:
    """Which card comes off a deck is chance, so this is a fair trial of each card."""
    for seat, hand in enumerate(turns[0].match.state.hands):
        yield from ((seat, card) for card in hand)
    for match, _, _ in turns[1:]:
        if not any(isinstance(event, Swapped) for event in match.events):
            drawn = Counter(event.seat for event in match.events if isinstance(event, Drew))
            for seat, cards in drawn.items():
                yield from ((seat, card) for card in match.state.hands[seat][-cards:])


STUDY = Study(
    "Los Muertos No Hablan",
    {
        "turns": ("turns a game", ".1f"),
        "lives_gained": ("lives gained a game", ".1f"),
        "slips": ("slips of the tongue a game", ".1f"),
        "word_share": ("share of lives won by words", ".1%"),
    },
    length="turns",
    observe=observe,
    tuning=tuning.shipped,
)
