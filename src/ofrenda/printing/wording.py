"""What the sheets say, from `texts/LANGUAGE/*.toml`."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from ofrenda.locales import LanguageCode


@cache
def words(language: LanguageCode, name: str) -> dict[str, Any]:
    return tomllib.loads(
        (files(__package__) / "texts" / language / f"{name}.toml").read_text("utf-8")
    )
