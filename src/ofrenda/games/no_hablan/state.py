"""Everything about a game in progress, secrets included.

Hands, lives and words are listed by seat, that is, by person. A Body swap trades them between
two seats, and trades those seats' places in `order`.
"""

from ofrenda.engine import Record, Seat
from ofrenda.games.no_hablan.cards import Card, Deck
from ofrenda.games.no_hablan.events import Played
from ofrenda.games.no_hablan.pieces import Call, House, Line, Loss, Question, Stage, Swap, Word
from ofrenda.locales import LanguageCode

Cards = tuple[Card, ...]


class Tally(Record, frozen=True):
    """What the statistics and the awards are drawn from."""

    first: Seat
    slips: tuple[int, ...]
    catches: tuple[int, ...]
    """Lives that each seat gained from other people's slips."""
    blows: tuple[int, ...]
    """Lives that each seat's cards took from others."""


class Chat(Record, frozen=True):
    asked: tuple[int, ...]
    """The turn in which each seat last put a question, or 0."""
    replied: tuple[int, ...]
    """The turn in which each seat last answered one, or 0 once that answer has been called."""
    lines: tuple[Line, ...] = ()
    echoes: tuple[int, ...] = ()
    """Fingerprints of what the bots have said lately."""
    dodged: tuple[Question, ...] = ()
    """Each bot's latest question, if it was answered in writing without a slip."""
    languages: dict[Seat, LanguageCode] = {}  # noqa: RUF012
    """What some seats would rather be spoken to in, at a table with two languages."""


class State(Record, frozen=True):
    house: House
    order: tuple[Seat, ...]
    turn: Seat
    lives: tuple[int, ...]
    hands: tuple[Cards, ...]
    piles: dict[Deck, Cards]
    """Drawn from the front."""
    tally: Tally
    chat: Chat
    discards: Cards = ()
    """Of all three decks."""
    shown: tuple[str, ...] = ()
    """The words that have been drawn."""
    turns: int = 0
    stage: Stage = Stage.DRAW
    marked: tuple[Seat, ...] = ()
    words: tuple[Word, ...] = ()
    last: Played | None = None
    losses: tuple[Loss, ...] = ()
    swap: Swap | None = None
    questions: tuple[Question, ...] = ()
    unanswered: tuple[Question, ...] = ()
    """Questions whose time is up, and that may still be answered, called or forgiven."""
    calls: tuple[Call, ...] = ()
    windows: int = 0
    """How many answer windows have opened."""
    serial: int = 0
    """The last id given to a word, a hush, a line, a question or a call."""
    gained: int = 0
    winner: Seat | None = None

    @property
    def seats(self) -> range:
        return range(len(self.lives))

    @property
    def is_paused(self) -> bool:
        return bool(self.losses or self.swap)

    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.house.players) if not player.bot]

    def is_bot(self, seat: Seat) -> bool:
        return self.house.players[seat].bot

    def opponents(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(other for other in self.seats if other != seat)

    def clockwise(self, seat: Seat) -> tuple[Seat, ...]:
        """Everyone, from this seat's left round to itself."""
        place = self.order.index(seat) + 1
        return self.order[place:] + self.order[:place]

    def word(self, word_id: int) -> Word:
        return next(word for word in self.words if word.id == word_id)

    def loss(self, seat: Seat) -> Loss | None:
        return next((loss for loss in self.losses if loss.seat == seat), None)

    def may_stop_swap(self, seat: Seat) -> bool:
        return self.swap is not None and seat in self.swap.awaited

    def question(self, seat: Seat) -> Question | None:
        """The one that this seat must answer."""
        return next((question for question in self.questions if question.to == seat), None)

    def has_ignored(self, seat: Seat) -> bool:
        return any(question.to == seat for question in self.unanswered)

    def is_called(self, word: Word) -> bool:
        return any(call.word and call.word.id == word.id for call in self.calls)

    def is_immune(self, word: Word) -> bool:
        """Whether it cannot be called now. Written lines ask `Word.is_fresh` instead."""
        return bool(word.hush) or self.is_called(word)
