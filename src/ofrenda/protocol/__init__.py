"""The messages of the socket protocol, shared by the server and its clients."""

from typing import Any

from ofrenda.engine import MatchCode
from ofrenda.protocol.codes import RoomCode
from ofrenda.protocol.replay import Replay
from ofrenda.protocol.requests import Message
from ofrenda.protocol.updates import Update

__all__ = ["CODE", "CODE_LETTERS", "EXPORTS", "LONGEST_FRAME", "VERSION", "RoomCode"]

VERSION = 1
LONGEST_FRAME = 1024 * 1024
"""Up to here an oversized message gets an error. Beyond it, the socket is closed unread."""

CODE_LETTERS = "CDFGHJKLPQRSTWXZ"
"""No vowels, so no words; and no B, V, M or N, which sound alike across a noisy room."""
CODE = f"[{CODE_LETTERS}]{{4,12}}"

EXPORTS: dict[str, Any] = {
    "Message": Message,
    "Update": Update,
    "Replay": Replay,
    "RoomCode": RoomCode,
    "MatchCode": MatchCode,
}
"""What the web client's types are generated from."""
