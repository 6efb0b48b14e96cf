from ofrenda.engine import Game, LobbyPreview, Questions
from ofrenda.games.defense import peeking
from ofrenda.games.defense.bots.camper import CamperBot
from ofrenda.games.defense.bots.random import RandomBot
from ofrenda.games.defense.bots.skilled import SkilledBot
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.events import Event
from ofrenda.games.defense.moves import Go, Move
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.questions import Answer, Question
from ofrenda.games.defense.rules import Defense, seeing
from ofrenda.games.defense.state import State
from ofrenda.games.defense.view import Preview, View

DEFENSE = Game(
    id="defense",
    title="Día de los Muertos Tower Defense",
    seats=range(1, 7),
    rules=Defense(),
    bots={"skilled": SkilledBot(), "camper": CamperBot(), "random": RandomBot()},
    ponder=lambda move: 2 if isinstance(move, Go) else 1,
    options=Options,
    state=State,
    view=View,
    move=Move,
    event=Event,
    codes=Code,
    questions=Questions(peeking.peek, Question, Answer),
    preview=LobbyPreview(seeing.preview, Preview),
)
