"""For a client that asked: only what changed since the last message of the same type.

It is worked out from the very bytes that the client would have been sent, so it can hold nothing
that they do not. JSON is parsed only as deep as it differs.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder, encode

from ofrenda.protocol.updates import Changes
from ofrenda.server.sockets.wire import Wire

Path = tuple[str | int, ...]

_KINDS = {b'{"type":"table"': "table", b'{"type":"room",': "room"}
_SMALL = 32
"""Bytes. To send such a value whole costs less than to say where in it something changed."""

_fields = Decoder(dict[str, Raw]).decode
_items = Decoder(list[Raw]).decode


class ChangesOnly:
    """A socket, as a room sees it."""

    def __init__(self, wire: Wire) -> None:
        self.hang_up, self.probe, self._wire = wire.hang_up, wire.probe, wire
        self._last: dict[str, tuple[int, bytes]] = {}

    @property
    def is_open(self) -> bool:
        return self._wire.is_open

    def write(self, text: bytes) -> None:
        if kind := _KINDS.get(text[:15]):
            count, last = self._last.get(kind, (0, b""))
            self._last[kind] = (count + 1, text)
            if last:
                changed = encode(Changes(kind, count, tuple(changes(Raw(last), Raw(text)))))
                text = min(text, changed, key=len)
        self._wire.write(text)


def changes(old: Raw, new: Raw, path: Path = ()) -> Iterator[Any]:
    """Each is `[path, value]`, or for part of a list `[path, start, how many go, what comes]`."""
    if old == new:
        return
    brackets = bytes(memoryview(old)[:1]) + bytes(memoryview(new)[:1])
    found = None
    if len(new) > _SMALL and brackets == b"{{":
        found = _in_object(_fields(old), _fields(new), path)
    elif len(new) > _SMALL and brackets == b"[[":
        found = _in_list(_items(old), _items(new), path)
    yield from found if found and len(encode(found)) < len(new) else [(path, new)]


def _in_object(old: dict[str, Raw], new: dict[str, Raw], path: Path) -> list[Any] | None:
    if old.keys() != new.keys():
        return None
    differing = (key for key in new if old[key] != new[key])
    return [change for key in differing for change in changes(old[key], new[key], (*path, key))]


def _in_list(old: list[Raw], new: list[Raw], path: Path) -> list[Any]:
    # A feed loses its oldest lines as it gains new ones.
    dropped = old.index(new[0]) if new[0] in old else 0
    if dropped and old[dropped:] == new[: len(old) - dropped]:
        return [(path, len(old), 0, new[len(old) - dropped :]), (path, 0, dropped, [])]
    if len(old) == len(new):
        differing = (n for n, item in enumerate(new) if old[n] != item)
        return [change for n in differing for change in changes(old[n], new[n], (*path, n))]
    start, end, shared = 0, 0, min(len(old), len(new))
    while start < shared and old[start] == new[start]:
        start += 1
    while start + end < shared and old[-1 - end] == new[-1 - end]:
        end += 1
    return [(path, start, len(old) - start - end, new[start : len(new) - end])]
