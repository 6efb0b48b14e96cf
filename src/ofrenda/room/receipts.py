"""Which requests have already counted, and what each was answered.

They are kept by client, so that a busy table cannot push out those of a phone that is away.
"""

from typing import TypeAlias

from ofrenda.protocol import requests as asked
from ofrenda.room.records import Receipt

Receipts: TypeAlias = dict[str, tuple[Receipt, ...]]

_KEPT_A_CLIENT = 64
_MOST_CLIENTS = 200
_PASSING = (
    asked.Ask,
    asked.Gloss,
    asked.Reading,
    asked.Claim,
    asked.Knock,
    asked.Watch,
    asked.Oversee,
)
_CLIENT = slice(12)
"""As much of a key as tells a room's clients apart."""


def counts_once(request: asked.Request) -> bool:
    """The others change nothing that outlasts their socket, and may be repeated."""
    return not isinstance(request, _PASSING)


def label(key: str, request_id: str) -> str:
    """How a stored step names the request that made it."""
    return f"{key[_CLIENT]}:{request_id}"


def of(receipts: Receipts, key: str) -> tuple[Receipt, ...]:
    return receipts.get(key[_CLIENT], ())


def find(receipts: Receipts, key: str, request_id: str) -> Receipt | None:
    return next((receipt for receipt in of(receipts, key) if receipt.id == request_id), None)


def add(receipts: Receipts, key: str, *new: Receipt) -> Receipts:
    others = [item for item in receipts.items() if item[0] != key[_CLIENT]]
    own = (*of(receipts, key), *new)[-_KEPT_A_CLIENT:]
    return dict([*others, (key[_CLIENT], own)][-_MOST_CLIENTS:])


def restore(by_key: Receipts, labels: list[str]) -> Receipts:
    """From the store: those of the room's own changes, and the labels of its matches' steps."""
    moves: dict[str, list[Receipt]] = {}
    for client, _, request_id in (each.partition(":") for each in labels):
        moves.setdefault(client, []).append(Receipt(request_id))
    kept = {client: tuple(own[-_KEPT_A_CLIENT:]) for client, own in moves.items()}
    return kept | {key[_CLIENT]: (*of(kept, key), *own) for key, own in by_key.items()}
