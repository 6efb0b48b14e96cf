"""Phones' microphones in; who said what out.

This file's imports are light. The `listen` extra is loaded only by `prepare` and, in a process
of its own, by the worker.
"""

from ofrenda.speech.listener import Listener
from ofrenda.speech.model import DEFAULT_MODEL, SetupError, prepare
from ofrenda.speech.wire import RATE, Health, Heard, Overloaded, Report, Seating

__all__ = [
    "DEFAULT_MODEL",
    "RATE",
    "Health",
    "Heard",
    "Listener",
    "Overloaded",
    "Report",
    "Seating",
    "SetupError",
    "prepare",
]
