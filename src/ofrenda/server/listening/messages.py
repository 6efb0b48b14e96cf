"""The text messages of the microphones' socket. Sound itself travels as binary frames."""

from typing import Any, Literal, TypeAlias

from ofrenda.engine import Tagged
from ofrenda.protocol.requests import Hello, Ping
from ofrenda.protocol.updates import Error, Pong


class Microphone(Tagged, frozen=True):
    """Sound is ignored until the guest has turned it on."""

    on: bool


class Ears(Tagged, frozen=True):
    referee: Literal["absent", "starting", "ready"]
    """Absent from a server without `--listen`. It starts again after a crash."""
    wanted: bool
    """Whether this socket should be sending sound."""
    live: tuple[int, ...]
    """The guests whose microphones are on and working."""
    yours: bool
    """Whether this socket is its guest's microphone. Of two, the one turned on last is."""


class Behind(Tagged, frozen=True):
    """The referee is overloaded, and has dropped some talk unheard."""


FromPhone: TypeAlias = Hello | Ping | Microphone
ToPhone: TypeAlias = Ears | Behind | Error | Pong

EXPORTS: dict[str, Any] = {"FromPhone": FromPhone, "ToPhone": ToPhone}
"""What the web client's types are generated from."""
