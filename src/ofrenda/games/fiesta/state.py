"""Everything about a game in progress, secrets included."""

from enum import StrEnum, auto

from ofrenda.engine import Record, Seat
from ofrenda.games.fiesta.cards import Character, Constraint
from ofrenda.games.fiesta.view import Ballot, Tooth
from ofrenda.locales import LanguageCode


class Stage(StrEnum):
    WRITING = auto()
    MATCHING = auto()
    VOTING = auto()
    TIED = auto()
    REVEALING = auto()
    OVER = auto()


class Skull(Record, frozen=True):
    starter: Seat
    character: Character
    teeth: tuple[Tooth, ...] = ()

    @property
    def word(self) -> str:
        return self.teeth[-1].word


class Laid(Record, frozen=True):
    seat: Seat
    card: Character
    skull: int | None
    """None for a discard."""


class Table(Record, frozen=True):
    seats: int
    language: LanguageCode
    clean: bool
    constraints: tuple[Constraint, ...]
    skulls: tuple[Skull, ...]
    """By starter while writing; from then on in the circle's shuffled order."""
    deck: tuple[Character, ...]
    """The characters still to draw: first decoys and spares, then the decoys, then the pile."""
    swapped: tuple[str, ...] = ()
    stage: Stage = Stage.WRITING
    round: int = 0
    """Within the stage: the tooth, the draw, or the beat of the reveal."""
    hands: tuple[Character | None, ...] = ()
    laid: tuple[Laid, ...] = ()
    """In order of arrival, so later cards lie on top."""
    votes: tuple[bool | None, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    young: bool = False
    refills: bool = False
    """Our own deck is in play, so swaps can draw on all of it."""
    seen: tuple[str, ...] = ()
    """The cards shown earlier this evening, for as long as a swap could bring one."""
    own_names: tuple[str, ...] = ()
    """The words that name someone in the family's deck, for as long as the referee needs them."""
    wildest: int | None = None
    """The skull whose chain strayed furthest, once the game is over."""

    @property
    def teeth(self) -> int:
        return 3 if self.seats == 3 else 4

    @property
    def draws(self) -> int:
        return 2 * len(self.skulls) // self.seats

    @property
    def has_spare_cards(self) -> bool:
        """The deck holds more than the decoys."""
        return len(self.deck) > len(self.skulls)

    @property
    def appeased(self) -> int:
        return sum(self.is_appeased(skull) for skull in range(len(self.skulls)))

    @property
    def grade(self) -> int:
        return min(len(self.skulls) - self.appeased, 4)

    def holder(self, skull: Skull) -> Seat:
        """Skulls pass to the left after every word."""
        return (skull.starter + self.round) % self.seats

    def held_by(self, seat: Seat) -> list[int]:
        return [index for index, skull in enumerate(self.skulls) if self.holder(skull) == seat]

    def is_written(self, skull: Skull) -> bool:
        return len(skull.teeth) > self.round

    def stack(self, skull: int) -> list[Laid]:
        """The cards still on a skull, from the bottom up."""
        stack = [laid for laid in self.laid if laid.skull == skull]
        for ballot in self.ballots:
            if ballot.skull == skull:
                stack = stack[-1:] if ballot.kept else stack[:-1]
        return stack

    def contested(self) -> list[int]:
        """The skulls that have several cards, in the circle's order."""
        return [skull for skull in range(len(self.skulls)) if len(self.stack(skull)) > 1]

    def under_vote(self) -> tuple[int, Character]:
        skull = self.contested()[0]
        return skull, self.stack(skull)[-1].card

    def tie_breaker(self) -> Seat:
        return self.skulls[self.contested()[0]].teeth[-1].seat

    def telling(self) -> tuple[int, int]:
        """The skull being revealed and its beat: it opens, tells each word, then turns its card."""
        return divmod(self.round, self.teeth + 2)

    def card_on(self, skull: int) -> Character | None:
        stack = self.stack(skull)
        return stack[-1].card if stack else None

    def is_appeased(self, skull: int) -> bool:
        return self.card_on(skull) == self.skulls[skull].character
