"""PettingZoo environments. A game may have one, as `env()` in the module `<its id>_v0`."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'ofrenda.envs needs the envs extra; in the checkout: pip install ".[envs]"',
        name="pettingzoo",
    )
