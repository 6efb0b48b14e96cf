"""The messages of the socket protocol, shared by the server and its clients."""

from typing import Any

from ofrenda.engine import MatchCode
from ofrenda.protocol.codes import RoomCode
from ofrenda.protocol.replay import Replay
from ofrenda.protocol.requests import Message
from ofrenda.protocol.updates import Update

__all__ = ["EXPORTS", "VERSION", "RoomCode"]

VERSION = 1

EXPORTS: dict[str, Any] = {
    "Message": Message,
    "Update": Update,
    "Replay": Replay,
    "RoomCode": RoomCode,
    "MatchCode": MatchCode,
}
"""What the web client's types are generated from."""
