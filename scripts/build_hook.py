"""Hatch's hook: a wheel carries the built web client, so that users need no Node.js."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A checkout's scripts build the client themselves, whenever its source changes.
        if version != "editable":
            runpy.run_path(str(Path(self.root, "scripts", "client.py")), run_name="__main__")
