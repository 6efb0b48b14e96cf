"""A client is known by the hash of its token, so that no token is ever stored."""

import hashlib

from starlette.types import Scope

from ofrenda.room.records import FAR

SHARED_ROOM = "ofrenda.shared_room"
"""In the scope of whatever came through the tunnel: the one room that it may reach."""


def key_of(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def key_in(scope: Scope, token: str) -> str:
    """Through the tunnel a token is someone else, so one from home opens nothing there."""
    return (FAR if SHARED_ROOM in scope else "") + key_of(token)
