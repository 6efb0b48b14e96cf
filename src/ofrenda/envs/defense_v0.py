"""The tower defense: heroes guard their offerings from a horde that a deck of cards drives."""

from typing import Any

from ofrenda.envs.adapter import MAX_STEPS, Bots, TableEnv, checked_options
from ofrenda.envs.encodings.defense import DefenseEncoding
from ofrenda.games.defense.game import DEFENSE


def env(
    *,
    players: int = 4,
    bots: Bots | None = None,
    render_mode: str | None = None,
    max_steps: int = MAX_STEPS,
    **options: Any,
) -> TableEnv:
    """`options` are the game's own: such as `preset`, `map` and `tuning`."""
    checked = checked_options(DEFENSE, players, "en", options)
    encoding = DefenseEncoding()
    return TableEnv(DEFENSE, encoding, checked, players, "en", bots, render_mode, max_steps)
