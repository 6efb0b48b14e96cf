"""The one list of games."""

from ofrenda.engine import Game
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.fiesta.game import FIESTA

GAMES: dict[str, Game] = {game.id: game for game in (FIESTA, DEFENSE)}
