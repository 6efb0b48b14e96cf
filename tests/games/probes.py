"""What the shared suites need to know of a game, from `tests/games/<its package>/probe.py`:

- `OPTIONS`: a few sets of options that between them reach every rule;
- `offered(view)`: moves that the view offers (a sample, where they are countless);
- `redeal(state, seat, rng)`: the state with everything that the seat may not know dealt anew.
"""

from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from ofrenda.engine import Rng


def probe(game):
    name = game.id.replace("-", "_")
    if (Path(__file__).parent / name / "probe.py").exists():
        return import_module(f"tests.games.{name}.probe")

    def offered(view):
        return filter(None, [game.bots["random"].choose(view, Rng("offered"))])

    return SimpleNamespace(OPTIONS=[game.options()], offered=offered, redeal=None)
