"""A wrong call gets one line on stderr and exit status 2."""

import argparse
from collections.abc import Callable
from typing import NoReturn

import msgspec

from ofrenda.engine import Game, Record


class UsageError(Exception):
    pass


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and int(text) >= least and (most is None or int(text) <= most):
            return int(text)
        bounds = f"{least} or more" if most is None else f"{least} to {most}"
        raise argparse.ArgumentTypeError(f"expected a whole number, {bounds}, not {text!r}")

    return parse


def game_options(game: Game, pairs: list[str]) -> Record:
    known = game.options.__struct_fields__
    given = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise UsageError(f"--option takes KEY=VALUE, not {pair!r}")
        if key not in known:
            raise UsageError(f"{game.id} has no option {key!r}; it has {', '.join(known)}")
        given[key] = value
    try:
        return msgspec.convert(given, game.options, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"bad option: {error}".replace("$.", "")) from error
