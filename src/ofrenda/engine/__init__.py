"""What every game is made of. Pure: no I/O and no clock."""

from ofrenda.engine.game import Bot, Game, Peek, Rules, Talk
from ofrenda.engine.match import Match, MatchCode
from ofrenda.engine.rng import Rng
from ofrenda.engine.table import (
    MOST_SHARING,
    Award,
    DeckKind,
    IllegalMove,
    Outcome,
    OwnCard,
    OwnDeck,
    Player,
    Record,
    Seat,
    Setup,
    Step,
    Tagged,
    for_every_seat,
    freshest_first,
    put,
)
from ofrenda.engine.waits import Pace, Wait

__all__ = [
    "MOST_SHARING",
    "Award",
    "Bot",
    "DeckKind",
    "Game",
    "IllegalMove",
    "Match",
    "MatchCode",
    "Outcome",
    "OwnCard",
    "OwnDeck",
    "Pace",
    "Peek",
    "Player",
    "Record",
    "Rng",
    "Rules",
    "Seat",
    "Setup",
    "Step",
    "Tagged",
    "Talk",
    "Wait",
    "for_every_seat",
    "freshest_first",
    "put",
]
