"""Finds a browser for the tests, tools and benchmarks: the system's, or else Playwright's own.

They import it as `scripts.chromium`, so it imports nothing from the files beside it.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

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


def find_chromium(python: str = sys.executable) -> str | None:
    """`python` is one that has Playwright."""
    if chosen := os.environ.get("OFRENDA_CHROMIUM"):
        if not _works(chosen):
            sys.exit(f"ofrenda: OFRENDA_CHROMIUM names {chosen}, which does not run")
        return chosen
    return next(filter(_works, _candidates(python)), None)


def _candidates(python: str) -> Iterator[str]:
    yield from filter(None, map(shutil.which, COMMANDS))
    for app in ("Chromium", "Google Chrome"):
        yield f"/Applications/{app}.app/Contents/MacOS/{app}"
    for folder in filter(None, map(os.environ.get, ("PROGRAMFILES", "LOCALAPPDATA"))):
        yield str(Path(folder, "Google", "Chrome", "Application", "chrome.exe"))
    asked = subprocess.run([python, "-c", ASK_PLAYWRIGHT], capture_output=True, text=True)
    yield asked.stdout.strip()
    print("Downloading Chromium for the browser tests", file=sys.stderr)
    subprocess.run([python, "-m", "playwright", "install", "--no-shell", "chromium"])
    yield asked.stdout.strip()


def _works(path: str) -> bool:
    """A file may be only a stub, or lack its libraries. Windows would open a window if asked."""
    if not Path(path).is_file():
        return False
    return (
        os.name == "nt" or not subprocess.run([path, "--version"], capture_output=True).returncode
    )
