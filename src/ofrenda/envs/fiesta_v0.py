"""Fiesta de los Muertos: a team passes words along, then matches them to characters."""

from typing import Any

from ofrenda.envs.adapter import MAX_STEPS, Bots, TableEnv, checked_options
from ofrenda.envs.encodings.fiesta import FiestaEncoding
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.locales import LanguageCode


def env(
    *,
    players: int = 4,
    language: LanguageCode = "en",
    bots: Bots | None = None,
    render_mode: str | None = None,
    max_steps: int = MAX_STEPS,
    **options: Any,
) -> TableEnv:
    """`options` are the game's own: `level` and `young`."""
    checked = checked_options(FIESTA, players, language, options)
    encoding = FiestaEncoding(language)
    return TableEnv(FIESTA, encoding, checked, players, language, bots, render_mode, max_steps)
