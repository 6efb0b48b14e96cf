"""A client is known by the hash of its token, so that no token is ever stored."""

import hashlib


def key_of(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
