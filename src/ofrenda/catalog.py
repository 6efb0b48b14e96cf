"""The one list of games. All else about a game is found by its id."""

from importlib import import_module

from ofrenda.engine import Game

_IDS = ("fiesta", "no-hablan", "defense")


def _load(game_id: str) -> Game:
    """The game `no-hablan` is `NO_HABLAN`, in `games/no_hablan/game.py`."""
    name = game_id.replace("-", "_")
    game: Game = getattr(import_module(f"ofrenda.games.{name}.game"), name.upper())
    return game


GAMES: dict[str, Game] = {game_id: _load(game_id) for game_id in _IDS}
