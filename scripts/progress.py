"""Runs a step of the set-up behind one line of progress, and shows its output if it fails."""

from __future__ import annotations

import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable


class SetupError(Exception):
    """Its message is for the person at the terminal."""


def step(
    title: str,
    command: list[str],
    env: dict[str, str] | None = None,
    on_line: Callable[[str], None] | None = None,
    explain: Callable[[str], str | None] = lambda output: None,
) -> None:
    """`explain` may name the cause of a failure, in place of output that would mislead."""
    started = time.monotonic()
    lines = [""]
    live = sys.stderr.isatty()
    done = threading.Event()

    def tick() -> None:
        while live and not done.wait(0.25):
            _rewrite(f"{title}... {time.monotonic() - started:.0f} s  {lines[-1].strip()}")

    print(f"{title}...", end=" ", file=sys.stderr, flush=True)
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        with subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                lines.append(line)
                if on_line:
                    on_line(line)
    finally:
        done.set()
        ticker.join()
    if live:
        _rewrite("")
        print(f"\r{title}...", end=" ", file=sys.stderr)
    if process.returncode:
        if cause := explain("".join(lines)):
            print("failed", file=sys.stderr)
            raise SetupError(f"{title} failed: {cause}")
        print("failed\n\n" + "".join(lines[-30:]), file=sys.stderr)
        raise SetupError(f"{title} failed; the cause is above")
    print(f"done in {time.monotonic() - started:.0f} s", file=sys.stderr)


def _rewrite(text: str) -> None:
    """Plain spaces and a carriage return, since old Windows consoles know no escape codes."""
    width = shutil.get_terminal_size().columns - 1
    print(f"\r{text[:width]:{width}}", end="", file=sys.stderr, flush=True)
