"""Read what a client sends, whatever it is."""

import re
from itertools import accumulate

import msgspec

from ofrenda.engine import IllegalMove, Record
from ofrenda.protocol import VERSION, RoomCode
from ofrenda.protocol.requests import Id, Message
from ofrenda.server.config import Limits

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class Envelope(Record, frozen=True):
    """What can be read from a message that is otherwise wrong."""

    id: Id | None = None
    version: int = VERSION


def decode(message: str | bytes, limits: Limits) -> Message:
    data = message.encode() if isinstance(message, str) else message
    if len(data) > limits.message_bytes:
        raise IllegalMove(RoomCode.MESSAGE_TOO_BIG, most=limits.message_bytes)
    if _is_deeper(data, limits.message_depth):
        reason = f"nested more than {limits.message_depth} deep"
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=reason)
    try:
        return _MESSAGES.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200]) from error


def envelope(message: str | bytes) -> Envelope:
    try:
        return msgspec.json.decode(message, type=Envelope)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return Envelope()


def _is_deeper(data: bytes, most: int) -> bool:
    if data.count(b"[") + data.count(b"{") <= most:
        return False
    brackets = _ALL_BUT_BRACKETS.sub(b"", data)
    return any(depth > most for depth in accumulate(1 if b in b"[{" else -1 for b in brackets))
