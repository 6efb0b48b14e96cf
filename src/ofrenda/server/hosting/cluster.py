"""This server among the others on its database."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from ofrenda.server.hosting import metrics
from ofrenda.store import Peer, Store, StoreError

log = logging.getLogger(__name__)

_BEAT_SECONDS = 0.5


class Cluster:
    def __init__(self, store: Store, url: str) -> None:
        self.me = Peer(secrets.token_hex(6), url, secrets.token_urlsafe(24))
        self._store = store
        self._deaths: dict[str, asyncio.Event] = {}

    def is_my_secret(self, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(), self.me.secret.encode())

    async def death_of(self, peer: Peer) -> None:
        await self._deaths.setdefault(peer.id, asyncio.Event()).wait()

    async def check_in(self) -> bool:
        """False if the others have taken this server for dead."""
        watched = set(self._deaths)  # a peer that is first met meanwhile may be newer than the list
        try:
            alive = await self._store.check_in(self.me)
        except StoreError:
            return True
        metrics.SERVERS.set(len(alive))
        for server in watched.difference(alive):
            log.info("server %s is gone", server)
            self._deaths.pop(server).set()
        return self.me.id in alive

    async def keep_checking_in(self, give_up_rooms: Callable[[], None]) -> None:
        while self._store.is_shared:
            await asyncio.sleep(_BEAT_SECONDS)
            while not await self.check_in():
                log.warning("this server was taken for dead, so it gives up its rooms")
                give_up_rooms()
