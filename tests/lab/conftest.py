import json
import shlex
import sys
from typing import NamedTuple

import pytest

from ofrenda.cli import main


class Called(NamedTuple):
    status: int | str
    out: str
    err: str

    @property
    def figures(self):
        return json.loads(
            self.out, object_hook=lambda each: each | {"seconds": 0} if "seconds" in each else each
        )


@pytest.fixture
def simulate(capsys, monkeypatch):
    """Runs `ofrenda simulate` with the words given, in this process."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("COLUMNS", "80")

    def call(words):
        try:
            status = main(["simulate", *shlex.split(words)])
        except SystemExit as leaving:
            status = leaving.code
        return Called(status, *capsys.readouterr())

    return call
