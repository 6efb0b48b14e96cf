"""The `ofrenda` command, with a No Hablan that tells the table of every phrase that it hears."""

import dataclasses
import sys

from ofrenda.catalog import GAMES
from ofrenda.cli import main
from ofrenda.engine import Hearing, Step, Tagged


class Echo(Tagged, frozen=True):
    text: str


def echo(state, speaker, phrase, candidates, rng):
    return Step(state, (Echo(phrase),))


if __name__ == "__main__":
    hearing = Hearing(lambda state: ("everything",), echo)
    GAMES["no-hablan"] = dataclasses.replace(GAMES["no-hablan"], hearing=hearing)
    sys.exit(main())
