"""Los Muertos No Hablan: a race to ten lives, with hidden hands and cards played out of turn."""

from typing import Any

from ofrenda.engine import Seat
from ofrenda.envs.adapter import MAX_STEPS, Bots, TableEnv, checked_options
from ofrenda.envs.encodings.no_hablan import NoHablanEncoding
from ofrenda.games.no_hablan.choices import choices
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.state import Table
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
        NO_HABLAN,
        encoding,
        checked,
        players,
        language,
        bots,
        render_mode,
        max_steps,
        _may_interrupt,
    )


def _may_interrupt(table: Table, seat: Seat) -> bool:
    """Where there is talk, anyone may have something to say."""
    return table.house.chatter or bool(choices(table, seat))
