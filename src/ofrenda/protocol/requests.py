"""What a client sends."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from ofrenda.engine import DeckKind, Seat, Tagged
from ofrenda.locales import LanguageCode

Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[!-~]{1,64}\Z")]
Token: TypeAlias = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{32,64}\Z")]
Reaction: TypeAlias = Literal["laugh", "love", "gasp", "cheer", "groan"]


class Hello(Tagged, frozen=True):
    """The first message. Without a token, the server gives one."""

    version: int
    room: str
    token: Token | None = None
    changes: bool = False
    """Send `changes` in place of a whole `room` or `table`, wherever that is shorter."""


class Ping(Tagged, frozen=True):
    pass


class Request(Tagged, frozen=True):
    """Answered by `ok` or `error`. Sent again with the same id, it counts once."""

    id: Id


# Anyone


class Join(Request, frozen=True):
    name: str


class Claim(Request, frozen=True):
    """Ask for a guest's place, from another browser."""

    guest: int


class Knock(Request, frozen=True):
    """Ask to be let into a locked room: under a name to join it, or with none to watch."""

    name: str | None = None


class Reclaim(Request, frozen=True):
    """Become the host, with the secret that the server's terminal showed."""

    secret: Annotated[str, Meta(max_length=200)]


class React(Request, frozen=True):
    reaction: Reaction


class Reading(Request, frozen=True):
    """This screen has the rules open, or has closed them. Its seat's clocks wait meanwhile."""

    reading: bool


class Gloss(Request, frozen=True):
    """What a word means. The answer is `glosses`: a few, best first, or none."""

    word: Annotated[str, Meta(max_length=100)]
    into: LanguageCode


class Watch(Request, frozen=True):
    """Show this screen another table, whenever it has no game of its own to play."""

    match: str | None


class Oversee(Request, frozen=True):
    """Send this screen an `overview` of every table's steps, or stop."""

    on: bool


# A guest. Those that name a guest are for oneself, or for the host.


class Chat(Request, frozen=True):
    text: str


class Rename(Request, frozen=True):
    guest: int
    name: str


class ChangeSkull(Request, frozen=True):
    guest: int


class Sit(Request, frozen=True):
    """Play the next game, or only watch it."""

    guest: int
    plays: bool


class Assist(Request, frozen=True):
    """A helping hand: no clock runs on this guest, and games offer them words to pick from."""

    guest: int
    assisted: bool


class ShareDevice(Request, frozen=True):
    """The sender shares a device, so the rules' short windows wait for them."""

    sharing: bool


class Remove(Request, frozen=True):
    guest: int


class StandIn(Request, frozen=True):
    """Let a bot play a guest's seat until they take it back."""

    guest: int


class TakeSeat(Request, frozen=True):
    """Take back one's own seat, or take over a bot's."""

    seat: Seat
    match: str | None = None
    """By default, at the table that this screen is shown."""


class Play(Request, frozen=True):
    match: str
    move: Any
    wait: str | None = None
    """If given, the move counts only while that wait is open."""


class Ask(Request, frozen=True):
    """A question that changes nothing. The answer comes in the `ok`."""

    match: str
    question: Any


# The host


class Configure(Request, frozen=True):
    """Whatever is left out stays as it is."""

    game: str | None = None
    options: dict[str, Any] | None = None
    language: LanguageCode | None = None
    timers: Literal[0, 1, 2, 3] | None = None
    clean: bool | None = None
    locked: bool | None = None
    split: bool | None = None
    bilingual: bool | None = None
    learners: bool | None = None
    open_house: bool | None = None
    hide_code: bool | None = None


class UseDeck(Request, frozen=True):
    """Play with one of the decks saved under the sender's token, or with None the game's own."""

    kind: DeckKind
    deck: Id | None
    mixed: bool = False


class Order(Request, frozen=True):
    """These guests sit first, in this order."""

    guests: tuple[int, ...]


class ShuffleTables(Request, frozen=True):
    pass


class MoveGuest(Request, frozen=True):
    """To another of the `lineups`, counted from 0."""

    guest: int
    table: int


class AddBot(Request, frozen=True):
    kind: str | None = None
    """One of the game's bots; by default its best."""


class MakeHost(Request, frozen=True):
    guest: int


class Admit(Request, frozen=True):
    claim: int
    allow: bool


class Nudge(Request, frozen=True):
    guest: int


class Start(Request, frozen=True):
    pass


class Pause(Request, frozen=True):
    paused: bool
    match: str | None = None
    """By default, every table."""


class Skip(Request, frozen=True):
    """End a wait, with no penalty for its seats. This also moves a show along."""

    match: str
    wait: str


class End(Request, frozen=True):
    """Clear the table, whether or not its game is over."""

    match: str


class ShowAltar(Request, frozen=True):
    shown: bool


class Forgive(Request, frozen=True):
    """Let a removed guest come back."""

    guest: int


class DismissWatchers(Request, frozen=True):
    """In a locked room: every screen that is no guest's must knock again."""


class InviteAudience(Request, frozen=True):
    """Make a new code that only watches, or with `on` false none. The one before stops working."""

    on: bool = True


class DeleteReplay(Request, frozen=True):
    match: str


class DeleteRoom(Request, frozen=True):
    """With its results and replays, for good."""


# A guest, at the family's altar. An entry is a person on it, or somebody's memory of one.


class AtAltar(Request, frozen=True):
    """These change the room's family, which is stored apart from the room."""


class Remember(AtAltar, frozen=True):
    """Add someone to the altar. The answer is their `id`."""

    name: str
    story: str | None = None
    hint: str | None = None
    traits: tuple[str, ...] | None = None
    """The things that they loved."""
    years: str | None = None
    plays: bool | None = None
    """Whether they come to the games, as they do by default."""


class AddMemory(AtAltar, frozen=True):
    person: Id
    story: str


class EditEntry(AtAltar, frozen=True):
    """Whatever is left out stays as it is. A memory has only a story."""

    entry: Id
    name: str | None = None
    story: str | None = None
    hint: str | None = None
    traits: tuple[str, ...] | None = None
    years: str | None = None
    plays: bool | None = None
    drop_picture: bool = False


class RemoveEntry(AtAltar, frozen=True):
    entry: Id


class UndoEntry(AtAltar, frozen=True):
    """Put back what was removed, or else take back the last edit."""

    entry: Id
    revision: int


class ApproveEntry(AtAltar, frozen=True):
    entry: Id
    revision: int


class EraseEntry(AtAltar, frozen=True):
    """For good. It may also name a chain."""

    entry: Id


class ArrangeAltar(AtAltar, frozen=True):
    name: str | None = None
    approving: bool | None = None


class DeleteFamily(AtAltar, frozen=True):
    """With its pictures, its decks and its rooms, for good."""


Message: TypeAlias = (
    Hello | Ping | Join | Claim | React | Reading | Chat | Rename | ChangeSkull | Sit | Remove
    | StandIn | TakeSeat | Play | Ask | Configure | UseDeck | Order | AddBot | MakeHost | Admit
    | Nudge | Start | Pause | Skip | End | ShowAltar | Knock | Reclaim | Forgive
    | Gloss
    | Watch | Oversee | Assist | ShareDevice | ShuffleTables | MoveGuest | InviteAudience
    | DismissWatchers | DeleteReplay | DeleteRoom
    | Remember | AddMemory | EditEntry | RemoveEntry | UndoEntry | ApproveEntry | EraseEntry
    | ArrangeAltar | DeleteFamily
)  # fmt: skip
