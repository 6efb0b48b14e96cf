"""Which requests have already counted."""

from collections.abc import Iterable
from typing import Any

_KEPT_A_CLIENT = 64
_MOST_CLIENTS = 200


def receipt(key: str, request_id: str) -> str:
    return f"{key[:12]}:{request_id}"


class Receipts:
    """Kept by client, so that a busy table cannot push out those of a phone that is away."""

    def __init__(self, receipts: Iterable[str]) -> None:
        self._by_client: dict[str, dict[str, None]] = {}
        for each in receipts:
            self.add(each)

    def __contains__(self, receipt: str) -> bool:
        client, _, request_id = receipt.partition(":")
        return request_id in self._by_client.get(client, ())

    def add(self, receipt: str) -> None:
        client, _, request_id = receipt.partition(":")
        kept = self._by_client[client] = self._by_client.pop(client, {})
        kept[request_id] = None
        _drop_oldest(kept, _KEPT_A_CLIENT)
        _drop_oldest(self._by_client, _MOST_CLIENTS)


def _drop_oldest(kept: dict[str, Any], most: int) -> None:
    if len(kept) > most:
        del kept[next(iter(kept))]
