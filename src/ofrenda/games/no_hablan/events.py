from typing import TypeAlias

from ofrenda.engine import Seat, Tagged
from ofrenda.games.no_hablan.cards import Card, Deck, Kind
from ofrenda.games.no_hablan.pieces import Line, Quote


class TurnBegan(Tagged, frozen=True):
    seat: Seat


class Drew(Tagged, frozen=True):
    seat: Seat
    deck: Deck


class DrawBlocked(Tagged, frozen=True):
    """A Mazazo cancelled the draw, and is spent."""

    seat: Seat


class Reshuffled(Tagged, frozen=True):
    deck: Deck


class Passed(Tagged, frozen=True):
    seat: Seat


class MissedTurn(Tagged, frozen=True):
    """The turn ended unplayed, which has the effect of a pass."""

    seat: Seat
    excused: bool
    """The host skipped it, or the seat was away. Otherwise its time ran out."""


class Played(Tagged, frozen=True):
    seat: Seat
    card: Card
    seats: tuple[Seat, ...] = ()
    """Whom it was aimed at, or the carriers of the words that it was aimed at."""
    words: tuple[Card, ...] = ()
    """Those words; or the enchantment that it discards, and then its word."""
    lightning: bool = False
    gift: bool = False


class Gained(Tagged, frozen=True):
    seat: Seat
    lives: int
    source: Kind
    """The card that brought it. `word`, `blank`, `word_mirror` and `tribe_chief` are slips."""
    payer: Seat | None = None
    """Whose life it was, or who slipped."""


class Lost(Tagged, frozen=True):
    seat: Seat
    source: Kind | None
    """None is the silence rule."""


class Spared(Tagged, frozen=True):
    """The seat would have lost a life, but has none that can go."""

    seat: Seat
    lives: int


class LivesSet(Tagged, frozen=True):
    """With real cards, someone tapped in a seat's lives."""

    by: Seat
    seat: Seat
    lives: int
    change: int


class Swapped(Tagged, frozen=True):
    seats: tuple[Seat, Seat]


class SwapCancelled(Tagged, frozen=True):
    seats: tuple[Seat, Seat]


class Spoke(Tagged, frozen=True):
    line: Line


class Asked(Tagged, frozen=True):
    """Aloud. A question in writing is a line."""

    seat: Seat
    to: Seat


class Unanswered(Tagged, frozen=True):
    """A question ended without an answer. It costs nothing unless someone calls it."""

    seat: Seat
    asker: Seat


class Forgave(Tagged, frozen=True):
    """The seat lets an unanswered question go."""

    seat: Seat
    to: Seat


class KeptSilent(Tagged, frozen=True):
    seat: Seat
    timed_out: bool = False
    """By the clock, and not by a call."""


class Caught(Tagged, frozen=True):
    seat: Seat
    word: Card
    carrier: Seat


class Called(Tagged, frozen=True):
    caller: Seat | None
    accused: Seat | None
    word: Card | None
    quote: Quote | None = None
    """Only ever of a written line. Events are stored, and what the referee hears is not."""


class Admitted(Tagged, frozen=True):
    seat: Seat


class Disputed(Tagged, frozen=True):
    seat: Seat
    unanswered: bool = False
    """The accused made no plea, which counts as a denial."""


class Voted(Tagged, frozen=True):
    accused: Seat
    ayes: int
    noes: int
    missing: int


class StoodBy(Tagged, frozen=True):
    seat: Seat


class Withdrew(Tagged, frozen=True):
    seat: Seat


class Cleared(Tagged, frozen=True):
    seat: Seat | None
    """None when nobody was blamed."""
    lapsed: bool = False
    """Too few people spoke up to decide the call."""


class Won(Tagged, frozen=True):
    seat: Seat


Event: TypeAlias = (
    TurnBegan | Drew | DrawBlocked | Reshuffled | Passed | MissedTurn | Played
    | Gained | Lost | Spared | LivesSet | Swapped | SwapCancelled
    | Spoke | Asked | Unanswered | Forgave | KeptSilent | Caught
    | Called | Admitted | Disputed | Voted | StoodBy | Withdrew | Cleared | Won
)  # fmt: skip

Log: TypeAlias = list[Event]
"""The events of the step under way. One card can set off many rules, and each adds its own."""
