from ofrenda.engine import DeckUse, Game, Hearing
from ofrenda.games.no_hablan import hearing
from ofrenda.games.no_hablan.bots.pacing import ponder
from ofrenda.games.no_hablan.bots.random import RandomBot
from ofrenda.games.no_hablan.bots.temper import CASUAL, SKILLED
from ofrenda.games.no_hablan.bots.thinking import ThinkingBot
from ofrenda.games.no_hablan.cards import WORD_SLOTS
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.events import Event
from ofrenda.games.no_hablan.moves import Move
from ofrenda.games.no_hablan.options import Options
from ofrenda.games.no_hablan.rulebook import NoHablan
from ofrenda.games.no_hablan.state import State
from ofrenda.games.no_hablan.view import View

NO_HABLAN = Game(
    id="no-hablan",
    title="Los Muertos No Hablan",
    seats=range(3, 9),
    rules=NoHablan(),
    bots={"skilled": ThinkingBot(SKILLED), "casual": ThinkingBot(CASUAL), "random": RandomBot()},
    ponder=ponder,
    options=Options,
    state=State,
    view=View,
    move=Move,
    event=Event,
    codes=Code,
    deck=DeckUse("words", lambda options, seats: WORD_SLOTS * seats),
    hearing=Hearing(hearing.listening_for, hearing.hear),
)
