"""What a server on someone's own computer does for them."""

import os
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LOOK_SECONDS = 5
_LINGER_SECONDS = 600
"""Every phone may be locked for a while in the middle of a party."""


def has_screen() -> bool:
    if "SSH_CONNECTION" in os.environ or not sys.stdout.isatty():
        return False
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or bool(desktop)


def open_browser(link: str) -> None:
    """Some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


@contextmanager
def staying_awake(has_guests: Callable[[], bool]) -> Iterator[None]:
    stopped = threading.Event()

    def watch() -> None:
        while not stopped.wait(_LOOK_SECONDS):
            if has_guests():
                from wakepy import keep  # slow to import, and of no use until someone comes

                with keep.presenting(on_fail="pass"):
                    seen = time.monotonic()
                    while time.monotonic() < seen + _LINGER_SECONDS:
                        if stopped.wait(_LOOK_SECONDS):
                            return
                        seen = time.monotonic() if has_guests() else seen

    # A thread, since asking the system may block, and Windows ties the request to its asker.
    (watcher := threading.Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        stopped.set()
        watcher.join(_LOOK_SECONDS)
