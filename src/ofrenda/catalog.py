"""The one list of games."""

from ofrenda.engine import Game
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.no_hablan.game import NO_HABLAN

GAMES: dict[str, Game] = {game.id: game for game in (FIESTA, NO_HABLAN, DEFENSE)}
