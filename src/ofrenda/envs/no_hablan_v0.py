"""Los Muertos No Hablan: a race to ten lives, with hidden hands and cards played out of turn."""

from typing import Any

from ofrenda.envs.adapter import MAX_STEPS, Bots, TableEnv, checked_options
from ofrenda.envs.encodings.no_hablan import NoHablanEncoding, may_act
from ofrenda.games.no_hablan.game import NO_HABLAN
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
    """`options` are the game's own: `expansion`, `tuning`, and `chatter` for talk, which is off."""
    checked = checked_options(NO_HABLAN, players, language, {"chatter": False, **options})
    encoding = NoHablanEncoding(players, checked.chatter)
    return TableEnv(
        NO_HABLAN, encoding, checked, players, language, bots, render_mode, max_steps, may_act
    )
