"""How much each client may ask for."""

import logging
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Network, ip_address

from starlette.types import Scope

from ofrenda.engine import IllegalMove
from ofrenda.protocol import RoomCode
from ofrenda.server.config import Limits
from ofrenda.server.hosting.proxies import Caller, caller_of

log = logging.getLogger(__name__)

_MINUTE, _HOUR = 60, 3600
_ADDRESSES_KEPT = 50_000


def address_of(scope: Scope) -> str:
    """With IPv6, one household has a whole /64 to choose from."""
    host: str = scope["client"][0] if scope.get("client") else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


class Allowance:
    """A token bucket."""

    __slots__ = ("_burst", "_checked", "_left", "_rate")

    def __init__(self, a_second: float, burst: float) -> None:
        self._rate, self._burst = a_second, burst
        self._left, self._checked = burst, time.monotonic()

    def wait(self, amount: float = 1) -> float:
        """Seconds until it holds this much."""
        now = time.monotonic()
        self._left = min(self._left + (now - self._checked) * self._rate, self._burst)
        self._checked = now
        return max(amount - self._left, 0) / self._rate

    def spend(self, amount: float = 1) -> bool:
        if self.wait(amount):
            return False
        self._left -= amount
        return True


class Quota:
    """So many in so many seconds for each address, all at once or spread out."""

    def __init__(self, what: str, most: int, seconds: int, code: RoomCode) -> None:
        self._what, self._most, self._seconds, self._code = what, most, seconds, code
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def check(self, address: str, amount: float = 1) -> None:
        if wait := self._allowance(address).wait(amount):
            log.warning("%s is over the limit on %s", address, self._what)
            raise IllegalMove(self._code, seconds=math.ceil(wait))

    def spend(self, address: str, amount: float = 1) -> None:
        self.check(address, amount)
        self._allowance(address).spend(amount)

    def _allowance(self, address: str) -> Allowance:
        if address not in self._by_address:
            self._by_address[address] = Allowance(self._most / self._seconds, self._most)
            if len(self._by_address) > _ADDRESSES_KEPT:
                self._by_address.popitem(last=False)
        self._by_address.move_to_end(address)
        return self._by_address[address]


class Tries:
    """Wrong guesses. Nobody is locked out for those of others who merely share their proxy."""

    def __init__(self, what: str, most: int, most_in_all: int | None = None) -> None:
        """`most_in_all` holds together all the callers whose address is in doubt."""
        code = RoomCode.TOO_MANY_TRIES
        self._each = Quota(what, most, _HOUR, code)
        self._all = Quota(what, most_in_all, _HOUR, code) if most_in_all else None

    def check(self, scope: Scope) -> None:
        for quota, address in self._counted(scope):
            quota.check(address)

    def spend(self, scope: Scope) -> None:
        for quota, address in self._counted(scope):
            quota.spend(address)

    def _counted(self, scope: Scope) -> Iterator[tuple[Quota, str]]:
        caller = caller_of(scope)
        if caller is not Caller.ANYONE:
            yield self._each, address_of(scope)
        if caller is not Caller.KNOWN and self._all:
            yield self._all, "the proxy"


class Quotas:
    def __init__(self, limits: Limits) -> None:
        fast, tries = RoomCode.TOO_FAST, limits.wrong_tries_an_hour
        self.requests = Quota("requests", limits.requests_a_minute, _MINUTE, fast)
        self.heavy = Quota("heavy requests", limits.heavy_requests_a_minute, _MINUTE, fast)
        self.rooms = Quota("new rooms", limits.new_rooms_an_hour, _HOUR, fast)
        self.uploads = Quota("uploads", limits.upload_megabytes_an_hour * 2**20, _HOUR, fast)
        self.pictures = Quota("pictures", limits.picture_megabytes_an_hour * 2**20, _HOUR, fast)
        self.codes = Tries("wrong room codes", tries)
        # A password may be short, so guessing at it must always have some limit.
        self.passwords = Tries("wrong passwords", tries, most_in_all=20 * tries)
        self.open_sockets = 0
        self._sockets: Counter[str | None] = Counter()
        self._limits = limits

    @contextmanager
    def socket(self, address: str | None) -> Iterator[None]:
        """A socket that a peer relays has no address: that peer has counted it."""
        crowded = address is not None and self._sockets[address] >= self._limits.address_sockets
        if crowded or self.open_sockets >= self._limits.sockets:
            raise IllegalMove(RoomCode.SERVER_FULL)
        self.open_sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
