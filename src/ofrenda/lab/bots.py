"""Find a bot by name: one of the game's own, or anyone's `module:Class`."""

from importlib import import_module
from typing import Any

from ofrenda.engine import Bot, Game
from ofrenda.lab.errors import LabError, one_line


def make_bot(game: Game, name: str) -> Bot[Any, Any]:
    """A class is called once for each seat of each game, so its bots may remember things."""
    if name in game.bots:
        return game.bots[name]
    module, colon, attribute = name.partition(":")
    if not colon:
        known = ", ".join(game.bots)
        raise LabError(f"{game.id} has no bot {name!r}; it has {known}, or give module:Class")
    try:
        bot: Bot[Any, Any] = getattr(import_module(module), attribute)()
    except Exception as error:
        raise LabError(f"cannot make the bot {name}: {one_line(error)}") from error
    if not callable(getattr(bot, "choose", None)):
        raise LabError(f"the bot {name} has no method choose(view, rng)")
    return bot
