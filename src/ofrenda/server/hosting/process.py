"""Settings of the whole process, for one that does nothing but serve."""

import gc
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

import uvicorn

_YOUNG, _NEVER = (300, 1), 2**30
_WEIGHING_SECONDS = 5
"""Counting the heap's blocks walks all of it."""
_RULES = ("ofrenda.engine.", "ofrenda.games.")


class Runaway(Exception):
    """A game's rules or bots went on for far too long."""


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, hard, 10_240):  # the last is the most that macOS takes
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                break


def collect_garbage_seldom() -> None:
    """A full collection stops every room while it walks every socket, and rarely finds much.

    Python runs one whenever enough objects have outlived a young collection, as each move's state
    does. Here it runs only when the heap has doubled, which still bounds what cycles can waste.

    Young collections run often, so that each is short. Python counts objects made less objects
    freed, and a move frees as many as it makes, so by default every room's state would be waiting.
    """
    gc.collect()
    gc.freeze()
    after_last, weighed = sys.getallocatedblocks(), time.monotonic()

    def decide(phase: str, info: dict[str, int]) -> None:
        nonlocal after_last, weighed
        was_full = info["generation"] == 2
        if phase == "stop" and (was_full or time.monotonic() > weighed + _WEIGHING_SECONDS):
            blocks, weighed = sys.getallocatedblocks(), time.monotonic()
            if was_full:
                after_last = blocks
            gc.set_threshold(*_YOUNG, 0 if blocks > 2 * after_last else _NEVER)

    gc.set_threshold(*_YOUNG, _NEVER)
    gc.callbacks.append(decide)


@contextmanager
def stopping_cleanly(server: uvicorn.Server) -> Iterator[None]:
    """A closed terminal stops the server as `kill` does, and neither cuts its last work short."""

    def stop(number: int, frame: FrameType | None) -> None:
        server.should_exit = True

    names = ("SIGTERM", "SIGHUP", "SIGBREAK")
    known = [getattr(signal, name) for name in names if hasattr(signal, name)]
    heard = [each for each in known if signal.getsignal(each) != signal.SIG_IGN]  # as under nohup
    before = {each: signal.signal(each, stop) for each in heard}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


@contextmanager
def stopping_runaways(seconds: int = 3) -> Iterator[None]:
    """An endless loop in one room's rules becomes an exception there, and the others play on."""
    if sys.platform == "win32":
        yield
        return
    suspect: FrameType | None = None
    ticks = 0

    def look(number: int, frame: FrameType | None) -> None:
        nonlocal suspect, ticks
        call = _call_into_rules(frame)
        suspect, ticks = call, ticks + 1 if call and call is suspect else 0
        if ticks >= seconds:
            raise Runaway(f"no answer after {seconds} s of CPU time")

    signal.signal(signal.SIGVTALRM, look)
    signal.siginterrupt(signal.SIGVTALRM, False)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _call_into_rules(frame: FrameType | None) -> FrameType | None:
    stack = [each for each, _ in traceback.walk_stack(frame)] if frame else []
    return next(
        (f for f in stack[::-1] if f.f_globals.get("__name__", "").startswith(_RULES)), None
    )
