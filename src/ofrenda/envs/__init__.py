"""PettingZoo environments: `fiesta_v0`, `no_hablan_v0` and `defense_v0`, each with `env()`."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'ofrenda.envs needs the envs extra; in the checkout: pip install ".[envs]"',
        name="pettingzoo",
    )
