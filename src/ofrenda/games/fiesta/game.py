from ofrenda.engine import DeckUse, Game, Questions
from ofrenda.games.fiesta import helping
from ofrenda.games.fiesta.bots.random import RandomBot
from ofrenda.games.fiesta.bots.skilled import SkilledBot
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import Event
from ofrenda.games.fiesta.moves import Move, Write
from ofrenda.games.fiesta.options import Options
from ofrenda.games.fiesta.rules import Fiesta
from ofrenda.games.fiesta.rules.dealing import cards_needed
from ofrenda.games.fiesta.state import State
from ofrenda.games.fiesta.view import View

FIESTA = Game(
    id="fiesta",
    title="Fiesta de los Muertos",
    seats=range(3, 9),
    rules=Fiesta(),
    bots={"skilled": SkilledBot(), "random": RandomBot()},
    ponder=lambda move: 4 if isinstance(move, Write) else 3,
    options=Options,
    state=State,
    view=View,
    move=Move,
    event=Event,
    codes=Code,
    deck=DeckUse("characters", cards_needed, divided=True),
    questions=Questions(helping.offer_words, helping.AskForWords, helping.Words),
)
