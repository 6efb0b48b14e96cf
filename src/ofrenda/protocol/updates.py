"""What the server sends."""

from typing import Any, Literal, TypeAlias

from ofrenda.engine import DeckKind, Outcome, Pace, Record, Seat, Tagged, Talk
from ofrenda.locales import LanguageCode
from ofrenda.protocol.requests import Reaction


class GameInfo(Record, frozen=True):
    id: str
    least: int
    most: int
    bots: tuple[str, ...]
    deck_kind: DeckKind | None


class GuestView(Record, frozen=True):
    id: int
    name: str
    skull: int
    bot: bool
    plays: bool
    online: bool
    assisted: bool


class Sitter(Record, frozen=True):
    """Who has a seat in a match."""

    guest: int
    name: str
    skull: int
    bot: bool
    stand_in: bool = False
    """A bot is playing for this person."""


class DeckView(Record, frozen=True):
    id: str
    name: str
    size: int
    mixed: bool
    lacking: int
    """How many more cards it needs for these seats."""


class Settings(Record, frozen=True):
    game: str
    options: Any
    language: LanguageCode
    timers: int
    clean: bool
    locked: bool
    deck: DeckView | None
    split: bool
    bilingual: bool
    learners: bool
    open_house: bool
    hide_code: bool


class Playing(Record, frozen=True):
    match: str
    game: str
    language: LanguageCode
    seats: tuple[Sitter, ...]
    paused: bool
    number: int
    """Of its table, from 1."""
    over: bool
    bilingual: bool
    learners: bool
    on_offer: tuple[Seat, ...]
    """The bots' seats that you may take over."""
    unreadable: bool
    """Its stored state is damaged, so all that can be done is to end it."""


class Result(Record, frozen=True):
    match: str
    game: str
    seats: tuple[Sitter, ...]
    outcome: Outcome
    replay: bool
    """False once the host has deleted it."""
    sat_out: tuple[Sitter, ...]
    """Those who wanted to play, and had no seat at any table."""


class ClaimView(Record, frozen=True):
    """A screen asks for a guest's place, or under a new name to join, or only to watch."""

    number: int
    guest: int | None
    name: str | None
    asks: Literal["guest", "host", "table"]
    """Who must answer."""


class Removed(Record, frozen=True):
    guest: int
    name: str
    skull: int


class WaitView(Record, frozen=True):
    id: str
    seats: tuple[Seat, ...]
    pace: Pace
    left: float | None
    """Seconds, if its clock runs."""
    seconds: float | None


class Welcome(Tagged, frozen=True):
    token: str
    build: str
    """Changes when the web client does."""
    games: tuple[GameInfo, ...]


class Room(Tagged, frozen=True):
    code: str
    you: int | None
    host: int | None
    """Whoever leads."""
    absent_host: int | None
    """The real host, while whoever leads is only standing in for her."""
    guests: tuple[GuestView, ...]
    watching: int
    """How many screens are no guest's, the TV among them."""
    lineup: tuple[int, ...]
    """The guests who would sit down if a game began now."""
    lineups: tuple[tuple[int, ...], ...]
    """The same guests, table by table."""
    settings: Settings
    preview: Any
    playing: Playing | None
    """The table that this screen is shown."""
    tables: tuple[Playing, ...]
    stage: str | None
    """The match whose show is running. Any other table's waits its turn."""
    starts_in: float | None
    """In an open house: seconds until those who are waiting are seated."""
    names: tuple[str, ...]
    """In an open house: some names that are free."""
    audience: str | None
    """The code that only watches: for the host, and for those who came by it."""
    results: tuple[Result, ...]
    altar: bool
    claims: tuple[ClaimView, ...]
    """Your own, and those that you are asked to answer."""
    removed: tuple[Removed, ...]
    """Only for the host."""
    keep_days: int | None
    """If the server deletes a room that has not been used for so long."""
    family: int
    """Goes up whenever the room's family changes, and is 0 while it has none."""


class Outside(Tagged, frozen=True):
    """In place of `room`, for a screen that is not let in."""

    reason: Literal["locked", "removed"]
    knock: int | None
    """The number of its knock, while that waits for an answer."""


class Table(Tagged, frozen=True):
    match: str
    step: int
    seat: Seat | None
    view: Any
    events: tuple[Any, ...]
    """What has just happened."""
    waits: tuple[WaitView, ...]
    talk: Talk
    outcome: Outcome | None
    earlier: tuple[Any, ...] | None
    """For a client that has just connected: the latest events, oldest first."""


class Overview(Tagged, frozen=True):
    """Any of the room's tables, as a spectator sees it."""

    table: Table
    quiet: float
    """Seconds since its last step."""


class Changes(Tagged, frozen=True):
    """What makes the next `room` or `table` out of the last one."""

    to: str
    after: int
    """How many of that type this socket has had, whole or as changes."""
    changes: tuple[Any, ...]


class Signal(Tagged, frozen=True):
    """Something that a seat shows the table without making a move."""

    seat: Seat
    signal: Any


class Said(Tagged, frozen=True):
    number: int
    guest: int
    name: str
    text: str


class Unsaid(Tagged, frozen=True):
    """Take all but these lines of chat off the screen."""

    kept: tuple[int, ...]


class Reacted(Tagged, frozen=True):
    guest: int | None
    reaction: Reaction


class Nudged(Tagged, frozen=True):
    pass


class Ok(Tagged, frozen=True):
    id: str
    answer: Any = None


class Error(Tagged, frozen=True):
    id: str | None
    code: str
    details: dict[str, str | int | bool]


class Pong(Tagged, frozen=True):
    pass


Update: TypeAlias = (
    Welcome | Room | Outside | Table | Overview | Signal | Said | Unsaid | Reacted | Nudged | Ok
    | Changes | Error | Pong
)  # fmt: skip
