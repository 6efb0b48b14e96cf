"""Finds a browser for the tests: the system's, or failing that, Playwright's own."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bootstrap import PYTHON
from progress import SetupError, step

# The headless shell comes first: it runs the tests in about half the time.
COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_chromium() -> str | None:
    if chosen := os.environ.get("OFRENDA_CHROMIUM"):
        if not _works(chosen):
            raise SetupError(f"OFRENDA_CHROMIUM names {chosen}, which does not run")
        return chosen
    return next(filter(_works, _candidates()), None)


def _candidates() -> Iterator[str]:
    yield from filter(None, map(shutil.which, COMMANDS))
    for app in ("Chromium", "Google Chrome"):
        yield f"/Applications/{app}.app/Contents/MacOS/{app}"
    for folder in filter(None, map(os.environ.get, ("PROGRAMFILES", "LOCALAPPDATA"))):
        yield str(Path(folder, "Google", "Chrome", "Application", "chrome.exe"))
    asked = subprocess.run([str(PYTHON), "-c", ASK_PLAYWRIGHT], capture_output=True, text=True)
    yield asked.stdout.strip()
    with suppress(SetupError):
        install = [str(PYTHON), "-m", "playwright", "install", "--no-shell", "chromium"]
        step("Downloading Chromium for the browser tests", install)
        yield asked.stdout.strip()


def _works(path: str) -> bool:
    """A file may be only a stub, or lack its libraries. Windows would open a window if asked."""
    if not Path(path).is_file():
        return False
    return (
        os.name == "nt" or not subprocess.run([path, "--version"], capture_output=True).returncode
    )
